import { isSampleName } from '../../model/pairing/pair-files.ts';
import { readPath } from '../../model/pairing/roles.ts';
import type { DraftCase } from '../draft.ts';
import { dataOf, type Folder, type PackageFile, pathWithin } from '../package/tree.ts';
import { uniqueNamer } from '../writing/names.ts';

/** A test as a settings file lists it under a subtask. */
export interface ListedTest extends Pick<DraftCase, 'limits' | 'points'> {
  readonly input: PackageFile | 'empty';
  readonly answer?: PackageFile | 'empty';
}

/**
 * The cases, and the names of each subtask's. A test that several subtasks list in the same way is one case.
 * Any other gets a name of its own, from the path of its input within `folder`.
 */
export function casesOfSubtasks(
  folder: Folder,
  subtasks: readonly (readonly ListedTest[])[],
): { cases: DraftCase[]; members: string[][] } {
  const unique = uniqueNamer();
  const cases = new Map<string, DraftCase>();
  const members = subtasks.map((tests) => {
    const repeats = new Map<string, number>();
    return tests.map((test) => {
      const identity = JSON.stringify([pathOf(test.input), pathOf(test.answer), test.limits, test.points]);
      repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
      const key = `${repeats.get(identity)} ${identity}`;
      const known = cases.get(key) ?? caseOf(test, unique(nameOf(folder, test.input), ''));
      cases.set(key, known);
      return known.name;
    });
  });
  return { cases: [...cases.values()], members };
}

function caseOf({ input, answer, ...settings }: ListedTest, name: string): DraftCase {
  const contentOf = (file: ListedTest['input']) => (file === 'empty' ? Buffer.alloc(0) : dataOf(file));
  const sample = isSampleName(name);
  return { ...settings, name, sample, input: contentOf(input), answer: answer && contentOf(answer) };
}

function nameOf(folder: Folder, input: ListedTest['input']): string {
  if (input === 'empty') return input;
  const path = pathWithin(folder, input);
  return readPath(path).names[0].replace(/\/$/, '') || path;
}

function pathOf(file: ListedTest['answer']): string | undefined {
  return typeof file === 'object' ? file.path : file;
}
