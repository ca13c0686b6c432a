import { UsageError } from '../../../model/errors.ts';
import type { Draft, DraftCase, Notify } from '../draft.ts';
import { dataOf, type Folder, filesBelow, type PackageFile, pathWithin } from '../package/tree.ts';

export interface Pair {
  readonly name: string;
  readonly input: PackageFile;
  readonly answer?: PackageFile;
}

const BY_EXTENSION = /^(?<name>.+)\.(?<role>in|out|ans)$/i;
const BY_PREFIX = /^(?<folder>.*\/)?(?<role>in|out)put_?(?<name>\d+)\.txt$/i;
const OTHER_JUDGING = /^(?:(?:check(?:er)?|chk|spj|interactor|grader)\.\w+|problem\.conf|init\.yml)$/i;
const PART_OF_ONE = /^(?:sample|example|secret|(?:pre)?test|sub|group|g\d|data|in|out)/i;

export function readPairs(folder: Folder, notify: Notify): Draft {
  const files = filesBelow(folder);
  for (const { path } of files.filter(({ name }) => OTHER_JUDGING.test(name))) {
    notify(`Left out: ${path}, as plain pairs do not say how to use it. Outputs are compared line by line.`);
  }
  const parts = folder.folders.filter((part) => holdsInputs(part) && !PART_OF_ONE.test(part.name));
  if (parts.length > 1) {
    notify(
      `${parts[0].path} and ${parts[1].path} became one problem. If they are two, import each by itself.`,
    );
  }
  return { format: 'plain pairs', limits: {}, cases: pairsIn(folder, files, notify).map(caseOf) };
}

export function holdsInputs(folder: Folder, files: readonly PackageFile[] = filesBelow(folder)): boolean {
  return files.some((file) => roleOf(folder, file)?.role === 'in');
}

/** `NAME.in` with `NAME.ans` or `NAME.out`, and `inputN.txt` with `outputN.txt`. */
export function pairsIn(folder: Folder, files: readonly PackageFile[], notify: Notify): Pair[] {
  const found = new Map<string, Record<string, PackageFile | undefined>>();
  for (const file of files) {
    const match = roleOf(folder, file);
    if (!match) {
      if ('fault' in file.content) notify(`Left out: ${file.path} ${file.content.fault}`);
      continue;
    }
    const rival = found.get(match.name)?.[match.role];
    if (rival) throw new UsageError(`${rival.path} and ${file.path} belong to the same case. Remove one`);
    found.set(match.name, { ...found.get(match.name), [match.role]: file });
  }
  return [...found].flatMap(([name, { in: input, out, ans }]) => {
    const answer = ans ?? out;
    if (!input) notify(`Left out: ${answer?.path}, which has no input file`);
    else if (ans && out) notify(`Left out: ${out.path}. The answer is ${ans.name}`);
    return input ? [{ name, input, answer }] : [];
  });
}

export function caseOf({ name, input, answer }: Pair): DraftCase {
  const sample = /(?:^|\/)sample/i.test(name);
  return { name, sample, input: dataOf(input), answer: answer && dataOf(answer) };
}

function roleOf(folder: Folder, file: PackageFile): { name: string; role: string } | undefined {
  const path = pathWithin(folder, file);
  const parts = (BY_EXTENSION.exec(path) ?? BY_PREFIX.exec(path))?.groups;
  return parts && { name: (parts.folder ?? '') + parts.name, role: parts.role.toLowerCase() };
}
