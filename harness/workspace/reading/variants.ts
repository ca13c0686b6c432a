import { UsageError } from '../../model/errors.ts';
import { type Entry, inNaturalOrder } from '../listing.ts';
import { folderFor, owningRootsOf, type ProblemPlace } from '../places.ts';
import type { Workspace } from '../workspace.ts';
import { programsIn } from './solution-folders.ts';
import { isTypeScript, stemOf } from './source-files.ts';

export interface Variant extends Entry {
  /** Whether it is the user's, not one that ships with the package. */
  readonly isOwn: boolean;
}

/** The programs in solutions/<id>/, except shared code (`_name`). A user's file hides a shipped one of that name. */
export function variantsOf(
  workspace: Workspace,
  problem: ProblemPlace,
  extensions: readonly string[],
): Variant[] {
  const roots = owningRootsOf(workspace, problem);
  const byName = new Map<string, Variant>();
  for (const root of roots) {
    const folder = folderFor(workspace.cwd, root, 'solutions', problem.id);
    for (const entry of programsIn(workspace.cwd, folder, extensions)) {
      if (!entry.name.startsWith('_')) byName.set(entry.name, { ...entry, isOwn: root === roots.at(-1) });
    }
  }
  const named = [...byName.values()].map((variant) => ({ name: stemOf(variant), variant }));
  const tsFirst = named.sort((a, b) => Number(isTypeScript(b.variant)) - Number(isTypeScript(a.variant)));
  return inNaturalOrder(tsFirst).map(({ variant }) => variant);
}

/** A TypeScript variant is named without its extension, unless that is ambiguous. Others keep theirs. */
export function nameOf(variant: Variant, variants: readonly Variant[]): string {
  const stem = stemOf(variant);
  const isFree = isTypeScript(variant) && !/^(all|reference)$/i.test(stem);
  return isFree && meantBy(stem, variants).every((one) => one === variant) ? stem : variant.name;
}

export function variantNamed<T extends Entry>(typed: string, variants: readonly T[]): T | undefined {
  const [variant, ...others] = meantBy(typed, variants);
  if (others.length === 0) return variant;
  const names = [variant, ...others].map(({ name }) => name);
  throw new UsageError(`"${typed}" could be ${names.join(' or ')}. Give its extension too.`);
}

/** Of several with one stem, the user's own go first, then the one in TypeScript. */
function meantBy<T extends Entry & { readonly isOwn?: boolean }>(typed: string, variants: readonly T[]): T[] {
  const wanted = typed.toLowerCase();
  const preferences: ((variant: T) => unknown)[] = [
    ({ name }) => name.toLowerCase() === wanted,
    (variant) => variant.name === typed || stemOf(variant) === typed,
    ({ isOwn }) => isOwn,
    isTypeScript,
  ];
  return preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    variants.filter(
      (variant) => variant.name.toLowerCase() === wanted || stemOf(variant).toLowerCase() === wanted,
    ),
  );
}
