import { existsSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import type { StatusEvent } from '../contracts/events.ts';
import { UsageError } from '../model/errors.ts';
import type { Problem, Solution } from '../model/problem.ts';
import { didYouMean } from '../model/suggest.ts';
import { displayPath } from '../platform/paths.ts';
import { type Entry, isFolder, listFolder } from './listing.ts';
import { type ProblemPlace, sourceAt } from './places.ts';
import { expectationOf, isOneSolution, programsIn } from './reading/solution-folders.ts';
import { isPlausibleSource } from './reading/source-files.ts';
import { nameOf, type Variant, variantNamed, variantsOf } from './reading/variants.ts';
import type { Workspace } from './workspace.ts';

interface Search {
  readonly workspace: Workspace;
  readonly problem: Problem;
  readonly extensions: readonly string[];
  readonly variants: readonly Variant[];
  readonly onEvent?: (event: StatusEvent) => void;
}

/** What students hand in by mistake, in place of a source file. */
const ARCHIVE_OR_DOCUMENT = /\.(zip|rar|7z|tar|t?gz|docx?|rtf|odt|pdf|txt)$/i;

/** Each argument is `reference`, `all`, a variant's name, a path, or a folder of solutions. None means the reference. */
export function findSolutions(
  workspace: Workspace,
  problem: Problem,
  args: readonly string[],
  extensions: readonly string[],
  onEvent?: Search['onEvent'],
): Solution[] {
  if (args.length === 0 && problem.reference) return [problem.reference];
  const search = {
    workspace,
    problem,
    extensions,
    onEvent,
    variants: variantsOf(workspace, problem, extensions),
  };
  const found = (args.length === 0 ? ['reference'] : args).flatMap((argument) => meantBy(search, argument));
  return withUniqueNames([...new Map(found.map((solution) => [solution.source.path, solution])).values()]);
}

/** For a command that takes a single solution. */
export function findOneSolution(
  workspace: Workspace,
  problem: Problem,
  argument: string,
  extensions: readonly string[],
): Solution {
  const found = findSolutions(workspace, problem, [argument], extensions);
  if (found.length === 1) return found[0];
  throw new UsageError(
    `"${argument}" names ${found.length} solutions. Choose one, such as ${found.at(-1)?.argument}.`,
  );
}

export function listVariantNames(
  workspace: Workspace,
  problem: ProblemPlace,
  extensions: readonly string[],
): string[] {
  const variants = variantsOf(workspace, problem, extensions);
  return variants.map((variant) => nameOf(variant, variants));
}

function meantBy(search: Search, argument: string): Solution[] {
  const { workspace, problem, extensions, variants } = search;
  const word = argument.toLowerCase();
  if (word === 'all' || word === 'reference') {
    const others = word === 'all' ? variants.map((variant) => solutionAt(search, variant)) : [];
    if (problem.reference || others.length > 0) return [problem.reference ?? [], others].flat();
    const lack = word === 'all' ? 'no solutions' : 'no reference solution';
    throw new UsageError(`${problem.id} has ${lack}. Name a file to judge.${listOfVariants(search)}`);
  }
  const path = resolve(workspace.cwd, argument);
  const exists = argument !== '' && existsSync(path);
  const isSourceHere = exists && !isFolder(path) && isPlausibleSource(basename(path), extensions);
  const variant = isSourceHere ? undefined : variantNamed(argument, variants);
  if (variant) return [solutionAt(search, variant)];
  if (exists && isFolder(path)) return solutionsInFolder(search, path);
  // `mine` means mine.cpp even when the program built from it lies there too.
  const nearby = isSourceHere ? [] : sourcesBeside(search, path);
  const file =
    variantNamed(basename(path), nearby) ?? (exists && { name: basename(path), path, isFolder: false });
  if (file) return [solutionAt(search, file)];
  const names = [
    ...variants.map((one) => nameOf(one, variants)),
    ...nearby.map((one) => displayPath(workspace.cwd, one.path)),
  ];
  const advice = didYouMean(argument, [...names, 'reference', 'all']) || listOfVariants(search);
  throw new UsageError(`"${argument}" is neither a file nor a variant of ${problem.id}.${advice}`);
}

function sourcesBeside({ workspace, extensions }: Search, path: string): Entry[] {
  return listFolder(workspace.cwd, dirname(path)).filter(
    (entry) => !entry.isFolder && isPlausibleSource(entry.name, extensions),
  );
}

function solutionsInFolder(search: Search, path: string): Solution[] {
  const { cwd } = search.workspace;
  const programs = programsIn(cwd, path, search.extensions);
  if (programs.length === 0)
    throw new UsageError(`${displayPath(cwd, path)}: there is no source file in this folder.`);
  const own = search.variants.filter((variant) => dirname(variant.path) === path);
  if (own.length > 0) return own.map((variant) => solutionAt(search, variant));
  const isKnown = [search.problem.reference?.source, ...search.variants].some((one) => one?.path === path);
  if (isKnown || isOneSolution(cwd, programs, search.extensions))
    return [solutionAt(search, { name: basename(path), path, isFolder: true })];
  const wrapped = listFolder(cwd, path).filter(
    ({ name }) => ARCHIVE_OR_DOCUMENT.test(name) && !isPlausibleSource(name, search.extensions),
  );
  if (wrapped.length > 0) {
    const names = wrapped.map(({ name }) => name).join(', ');
    search.onEvent?.({
      type: 'notice',
      code: 'not-source',
      message: `Not source files, so not judged: ${names}`,
    });
  }
  return programs.map((entry) => {
    try {
      return solutionAt(search, entry);
    } catch (error) {
      // One student's odd comment or unreadable file must not stop the judging of a class.
      if (error instanceof UsageError) return undeclaredSolutionAt(search, entry);
      throw error;
    }
  });
}

function solutionAt(search: Search, entry: Entry): Solution {
  const { workspace, problem, extensions } = search;
  if (entry.path === problem.reference?.source.path) return problem.reference;
  const expectation = expectationOf(workspace.cwd, entry, extensions);
  return { ...undeclaredSolutionAt(search, entry), ...(expectation && { expectation }) };
}

function undeclaredSolutionAt({ workspace, problem, variants }: Search, entry: Entry): Solution {
  const variant = variants.find(({ path }) => path === entry.path);
  const name = variant ? nameOf(variant, variants) : entry.name;
  const shown = displayPath(workspace.cwd, entry.path);
  const readsAsOtherThanPath = shown.startsWith('-') || (entry.isFolder && shown === entry.name);
  const path = readsAsOtherThanPath ? `.${sep}${shown}` : shown;
  const isNameEnough =
    variant && !/^(-|all$|reference$)/i.test(name) && !existsSync(resolve(workspace.cwd, name));
  const source = sourceAt(workspace, problem, entry.path);
  return { name, argument: isNameEnough ? name : path, source, isReference: false };
}

/**
 * Where file names do not tell solutions apart, all go by their paths. That is so when two share a name, and when they lie
 * in different folders of one name, as `alice/sum/sum.py` and `bob/sum/sum1.py` do: the owner is further up the path.
 */
function withUniqueNames(solutions: readonly Solution[]): Solution[] {
  const folderOf = ({ source }: Solution): string => dirname(source.path);
  const folders = new Set(solutions.filter(({ name, argument }) => name !== argument).map(folderOf));
  const isAmbiguous =
    hasRepeats(solutions.map(({ name }) => name)) ||
    hasRepeats([...folders].map((folder) => basename(folder)));
  return solutions.map((one) => (isAmbiguous ? { ...one, name: one.argument } : one));
}

function hasRepeats(names: readonly string[]): boolean {
  return new Set(names).size < names.length;
}

function listOfVariants({ variants }: Search): string {
  const names = variants.slice(0, 12).map((variant) => nameOf(variant, variants));
  return names.length === 0 ? '' : ` Its variants: ${names.join(', ')}${variants.length > 12 ? ', …' : '.'}`;
}
