import { faultOfShape } from '#analyse-description';
import type { GeneratedInput, Problem, ProblemProgram } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { type Entry, entryNamed, listFolder } from '../listing.ts';
import { sourceAt } from '../places.ts';
import { remembered } from '../remembered.ts';
import { quoted } from '../yaml/source.ts';
import type { ProblemFolder } from './problem-folder.ts';
import { isProgram, isTypeScript, readHead, stemOf } from './source-files.ts';

/** Tells why the problem cannot make an input. Undefined if it can. */
export type GenerateCheck = (input: GeneratedInput) => string | undefined;

const MAX_SOURCE_BYTES = 1024 * 1024;

/** A check of `generate` keys. As it meets the names of generators, it adds them to `found`. */
export function generateCheck(
  folder: ProblemFolder,
  { generator, description, sizes }: Pick<Problem, 'generator' | 'description' | 'sizes'>,
  extensions: readonly string[],
  found: Map<string, ProblemProgram>,
): GenerateCheck {
  return ({ command, shape, size }) => {
    if (command)
      return found.has(command.generator)
        ? undefined
        : findGenerator(folder, command.generator, extensions, found);
    if (shape !== undefined) {
      if (!description) return 'a "shape" needs a "format" in problem.yaml.';
      const key = ['shape', shape, description.format, ...description.constraints];
      return remembered(key, () => faultOfShape(description, shape)) ?? undefined;
    }
    if (!generator && !description)
      return 'the problem has no generator. Add a "format" to problem.yaml, or generator.ts, or give an "input".';
    if (size >= sizes.min && size <= sizes.max) return undefined;
    return `size ${size} is outside ${sizes.min} to ${sizes.max}. Change it, or "sizes" in problem.yaml.`;
  };
}

/** A generator lies in the problem's folder or in its generators/, and is named with or without its extension. */
function findGenerator(
  folder: ProblemFolder,
  name: string,
  extensions: readonly string[],
  found: Map<string, ProblemProgram>,
): string | undefined {
  const { workspace, entries } = folder;
  const inner = entryNamed(entries, 'generators');
  const candidates = [
    ...entries.filter((entry) => entry !== inner),
    ...(inner?.isFolder ? listFolder(workspace.cwd, inner.path) : []),
  ];
  const wanted = name.replace(/^(\.[/\\])?(generators[/\\])?/i, '').toLowerCase();
  const programs = candidates.filter(
    (entry) =>
      [entry.name, stemOf(entry)].some((one) => one.toLowerCase() === wanted) &&
      isProgram(workspace.cwd, entry, extensions),
  );
  if (programs.length > 1)
    return `${programs.map((entry) => entry.name).join(' and ')} could each be ${quoted(name)}. Write its extension too.`;
  if (programs.length === 0) {
    const advice = /^\d+$/.test(name)
      ? ` For a size, write "generate: { size: ${name} }".`
      : didYouMean(name, candidates.map(stemOf));
    return `there is no generator ${quoted(name)} in the problem's folder or its generators/.${advice}`;
  }
  const [entry] = programs;
  found.set(name, {
    source: sourceAt(workspace, folder, entry.path),
    protocol: isOnKit(workspace.cwd, entry) ? 'kit' : 'testlib',
  });
  return undefined;
}

/** Other TypeScript is a program that reads its arguments and prints. */
function isOnKit(cwd: string, entry: Entry): boolean {
  return isTypeScript(entry) && /^export default\b/m.test(readHead(cwd, entry.path, MAX_SOURCE_BYTES));
}
