import type { Group } from '../../model/problem.ts';
import { totalOf } from '../../model/scoring.ts';
import type { DraftCase, Notify } from '../draft.ts';
import { dataOf, type Folder, requireFile } from '../package/tree.ts';
import type { Config, Subtask } from './hydro-config.ts';
import { pairsIn } from './pairs.ts';
import { sharePoints } from './shares.ts';

export function readSubtasks(
  data: Folder,
  config: Config,
  notify: Notify,
): { cases: DraftCase[]; groups: Group[] } {
  const subtasks = subtasksOf(data, config, notify);
  const scores = sharePoints(config.score ?? 100, subtasks.map(statedScore));
  const cases = new Map<string, DraftCase>();
  const groups = subtasks.map((subtask, index): Group => {
    const own = casesOf(data, subtask, scores[index]);
    const scoring = subtask.type ?? 'min';
    const name = `subtask${subtask.id ?? index + 1}`;
    return {
      name,
      points: scoring === 'sum' ? totalOf(own.map(({ points = 0 }) => points)) : scores[index],
      scoring,
      needs: (subtask.if ?? []).map((id) => `subtask${id}`),
      cases: own.map((test) => {
        // Subtasks may share a test. It stays one case unless they set it up differently.
        const known = cases.get(test.name);
        const differs = known && JSON.stringify(known) !== JSON.stringify(test);
        const unique = differs ? `${test.name}-${name}` : test.name;
        cases.set(unique, { ...test, name: unique });
        return unique;
      }),
    };
  });
  return { cases: [...cases.values()], groups };
}

function statedScore({ score, type, cases = [] }: Subtask): number | undefined {
  const isItemised = type === 'sum' && cases.every((test) => test.score !== undefined);
  return score ?? (isItemised ? totalOf(cases.map((test) => test.score ?? 0)) : undefined);
}

function subtasksOf(data: Folder, config: Config, notify: Notify): Subtask[] {
  if (config.subtasks?.some(({ cases }) => cases?.length)) return config.subtasks;
  if (config.cases?.length) return [{ type: 'sum', cases: config.cases }];
  const found = new Map<number, Subtask>();
  const lastNumber = (name: string) => Number(/\d+$/.exec(name)?.[0] ?? 0);
  const pairs = pairsIn(data, data.files, notify).sort((a, b) => lastNumber(a.name) - lastNumber(b.name));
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
    subtask.cases?.push({ input: input.name, output: answer?.name });
    found.set(key, subtask);
  }
  return [...found].sort(([a], [b]) => a - b).map(([, subtask]) => subtask);
}

function casesOf(data: Folder, subtask: Subtask, score: number): DraftCase[] {
  const { cases = [] } = subtask;
  const shares = sharePoints(
    score,
    cases.map((test) => test.score),
  );
  const contentOf = (name: string) =>
    name === '/dev/null' ? Buffer.alloc(0) : dataOf(requireFile(data, name));
  return cases.map(({ input, output, time, memory }, index) => ({
    name: input.replace(/\.\w+$/, ''),
    sample: false,
    input: contentOf(input),
    answer: output === undefined ? undefined : contentOf(output),
    limits: { cpuMs: time ?? subtask.time, memoryKiB: memory ?? subtask.memory },
    points: subtask.type === 'sum' ? shares[index] : undefined,
  }));
}
