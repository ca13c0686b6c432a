import type { Group } from '../../../model/problem.ts';
import { totalOf } from '../../../model/scoring.ts';
import type { DraftCase } from '../../draft.ts';
import { type Folder, fileAt, pathWithin, requireFile } from '../../package/tree.ts';
import { casesOfSubtasks, type ListedTest } from '../listed-tests.ts';
import { holdsInputs, pairsIn } from '../pairs.ts';
import { sharePoints } from '../shares.ts';
import type { Config, Subtask } from './config.ts';

export function readSubtasks(data: Folder, config: Config): { cases: DraftCase[]; groups: Group[] } {
  const subtasks = subtasksOf(data, config);
  const scores = sharePoints(config.score ?? 100, subtasks.map(statedScore));
  const tests = subtasks.map((subtask, index) => testsOf(data, subtask, scores[index]));
  const { cases, members } = casesOfSubtasks(data, tests);
  const groups = subtasks.map(
    ({ id, type = 'min', if: needs = [] }, index): Group => ({
      name: `subtask${id ?? index + 1}`,
      points: type === 'sum' ? totalOf(tests[index].map(({ points = 0 }) => points)) : scores[index],
      scoring: type,
      needs: needs.map((needed) => `subtask${needed}`),
      cases: members[index],
    }),
  );
  return { cases, groups };
}

function statedScore({ score, type, cases = [] }: Subtask): number | undefined {
  const isItemised = type === 'sum' && cases.every((test) => test.score !== undefined);
  return score ?? (isItemised ? totalOf(cases.map((test) => test.score ?? 0)) : undefined);
}

function subtasksOf(data: Folder, config: Config): Subtask[] {
  if (config.subtasks?.some(({ cases }) => cases?.length)) return config.subtasks;
  if (config.cases?.length) return [{ type: 'sum', cases: config.cases }];
  const found = new Map<number, Subtask>();
  const lastNumber = (name: string) => Number(/\d+$/.exec(name)?.[0] ?? 0);
  const pairs = (holdsInputs(data, data.files) ? pairsIn(data, data.files) : pairsIn(data)).sort(
    (a, b) => lastNumber(a.name) - lastNumber(b.name),
  );
  for (const { name, input, answer } of pairs) {
    const id = /(\d+)[-_]\d+$/.exec(name)?.[1];
    const key = id === undefined ? Number.MAX_SAFE_INTEGER : Number(id);
    const stated = config.subtasks?.find((subtask) => Number(subtask.id) === Number(id ?? 1));
    const subtask = found.get(key) ?? {
      type: id ? 'min' : 'sum',
      ...stated,
      id: id && String(key),
      cases: [],
    };
    subtask.cases?.push({ input: pathWithin(data, input), output: answer && pathWithin(data, answer) });
    found.set(key, subtask);
  }
  return [...found].sort(([a], [b]) => a - b).map(([, subtask]) => subtask);
}

function testsOf(data: Folder, subtask: Subtask, score: number): ListedTest[] {
  const { cases = [] } = subtask;
  const shares = sharePoints(
    score,
    cases.map((test) => test.score),
  );
  // config.ini names files that lie in Input/ and Output/.
  const fileOf = (name: string, folder: string) =>
    name === '/dev/null' ? 'empty' : (fileAt(data, name, `${folder}/${name}`) ?? requireFile(data, name));
  return cases.map(({ input, output, time, memory }, index) => ({
    input: fileOf(input, 'input'),
    answer: output === undefined ? undefined : fileOf(output, 'output'),
    limits: { cpuMs: time ?? subtask.time, memoryKiB: memory ?? subtask.memory },
    points: subtask.type === 'sum' ? shares[index] : undefined,
  }));
}
