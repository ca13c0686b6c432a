import { UsageError } from '../../model/errors.ts';
import type { Draft, DraftCase, Notify } from '../draft.ts';
import { dataOf, type Folder, filesBelow, type PackageFile, pathWithin } from '../package/tree.ts';

export interface Pair {
  readonly name: string;
  readonly input: PackageFile;
  readonly answer?: PackageFile;
}

const BY_EXTENSION = /^(?<name>.+)\.(?<role>in|out|ans)$/i;
const BY_PREFIX = /^(?<folder>.*\/)?(?<role>in|out)put_?(?<name>\d+)\.txt$/i;
const OTHER_JUDGING = /^(?:(?:checker|chk|spj|interactor|grader)\.(?:c|cc|cpp|py|java|pas))$/i;
const OTHER_SETTINGS = /^(?:check(?:er)?\.\w+|problem\.conf|init\.yml)$/i;
const PART_OF_ONE =
  /^(?:samples?|examples?|secret|(?:pre)?tests?|sub(?:task)?s?|groups?|g(?=\d)|(?:test)?(?:data|cases?)|in(?:puts?)?|out(?:puts?)?|small|medium|large|big|easy|hard|random|extra|hacks?)?[\d_ -]*$/i;

export function readPairs(folder: Folder, notify: Notify): Draft {
  const files = filesBelow(folder);
  const program = files.find(({ name }) => OTHER_JUDGING.test(name));
  if (program) {
    throw new UsageError(
      `${program.path} seems to do the judging, and plain pairs do not say how to call it. If it is a testlib checker, put it beside the cases as checker.cpp; otherwise remove it`,
    );
  }
  for (const { path } of files.filter(({ name }) => OTHER_SETTINGS.test(name))) {
    notify(`Left out: ${path}, as plain pairs do not say how to use it. Outputs are compared line by line.`);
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
    const other = found.get(match.name)?.[match.role];
    if (other) throw new UsageError(`${other.path} and ${file.path} belong to the same case. Remove one`);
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

/** Whether the folder's name is that of some of a problem's cases, rather than of a problem. */
export function isPartOfOne({ name }: Folder): boolean {
  return PART_OF_ONE.test(name);
}
