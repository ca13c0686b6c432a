import { z } from 'zod';
import { UsageError } from '../../model/errors.ts';
import type { Group } from '../../model/problem.ts';
import { totalOf } from '../../model/scoring.ts';
import { type Draft, type Notify, unsupported } from '../draft.ts';
import { type Folder, fileAt, headOf, textOf } from '../package/tree.ts';
import { caseOf, holdsInputs, pairsIn } from './pairs.ts';
import { withoutAddedPoints } from './pass-fail.ts';
import { fileProgram } from './programs.ts';
import { points, positive, readYaml, scalar } from './settings.ts';
import { sharePoints } from './shares.ts';

const testSchema = z
  .object({ timeLimit: positive, memoryLimit: positive, score: points, subtaskId: scalar })
  .partial();

type Scoring = 'min' | 'max' | 'sum';
type Test = z.infer<typeof testSchema> & { readonly name: string };

/** Hydro's file has the same name; only Luogu's has test files for keys. */
export function isLuogu(folder: Folder): boolean {
  if (!holdsInputs(folder, folder.files)) return false;
  const config = fileAt(folder, 'config.yml', 'config.yaml');
  if (config) return /^["']?[^\s#:]+\.(?:in|out|ans)["']?\s*:/im.test(headOf(config));
  return fileAt(folder, 'checker.cpp') !== undefined;
}

export function readLuogu(folder: Folder, notify: Notify): Draft {
  const configFile = fileAt(folder, 'config.yml', 'config.yaml');
  const config = readYaml(configFile, z.record(z.string(), testSchema.optional()));
  const stray = Object.keys(config).find((name) => !fileAt(folder, name));
  if (stray) throw new UsageError(`${configFile?.path} names the file ${stray}, which is not beside it`);
  const byFile = new Map(Object.entries(config).map(([name, test]) => [fileAt(folder, name), test]));
  const pairs = pairsIn(folder, folder.files);
  const tests = pairs.map(({ name, input, answer }) => ({
    ...(answer && byFile.get(answer)),
    ...byFile.get(input),
    name,
  }));
  const scores = sharePoints(
    100,
    tests.map(({ score }) => score),
  );
  const settings = configFile ? headOf(configFile) : '';
  const groups = groupsOf(tests, scores, settings, notify);
  const summed = new Set(groups.flatMap(({ scoring, cases }) => (scoring === 'sum' ? cases : [])));
  const draft: Draft = {
    format: 'Luogu',
    limits: {},
    protocol: 'testlib',
    ...programsOf(folder),
    groups,
    cases: pairs.map((pair, index) => ({
      ...caseOf(pair),
      limits: { cpuMs: tests[index].timeLimit, memoryKiB: tests[index].memoryLimit },
      points: summed.has(pair.name) ? scores[index] : undefined,
    })),
  };
  return withoutAddedPoints(draft, settings);
}

function programsOf(folder: Folder): Pick<Draft, 'checkers' | 'interactor'> {
  const source = fileAt(folder, 'checker.cpp');
  const library = fileAt(folder, 'interactive_lib.cpp');
  if (library && (!source || textOf(library).trim() !== '')) {
    throw unsupported(library.path, 'a library that is linked with the solution');
  }
  const program = source && fileProgram(source, folder.files);
  return library ? { interactor: program } : { checkers: program && [program] };
}

/**
 * How a subtask is scored is set on the site, not in the data. Our own export notes it in comments, such as
 * `# subtask 1: min`. Without them, take the reading under which the total is 100.
 */
function groupsOf(
  tests: readonly Test[],
  scores: readonly number[],
  settings: string,
  notify: Notify,
): Group[] {
  const ids = [...new Set(tests.map(({ subtaskId = '0' }) => subtaskId))].sort(
    (a, b) => Number(a) - Number(b),
  );
  const members = ids.map((id) =>
    [...tests.keys()].filter((index) => (tests[index].subtaskId ?? '0') === id),
  );
  const pointsBy = (scoring: Scoring, at: number): number => {
    const own = members[at].map((index) => scores[index]);
    return scoring === 'sum' ? totalOf(own) : own.reduce((a, b) => Math[scoring](a, b));
  };
  const byWorst = totalOf(scores) !== 100 && totalOf(ids.map((_, at) => pointsBy('min', at))) === 100;
  const noted = new Map(
    [...settings.matchAll(/^# subtask (\d+): (min|max|sum)\b/gm)].map(([, id, rule]) => [
      id,
      rule as Scoring,
    ]),
  );
  if (ids.length > 1 && !ids.every((id) => noted.has(id))) {
    const rule = byWorst ? 'its worst test' : 'the sum of its tests';
    notify(
      `Luogu data does not say how subtasks are scored. Each scores ${rule}: see "groups" in problem.yaml.`,
    );
  }
  return ids.map((id, at) => {
    const scoring = noted.get(id) ?? (byWorst ? 'min' : 'sum');
    const cases = members[at].map((index) => tests[index].name);
    return { name: `subtask${id}`, points: pointsBy(scoring, at), scoring, needs: [], cases };
  });
}
