import { basename } from 'node:path';
import type { LanguageTable } from '../../languages/table.ts';
import { stampOf } from '../../languages/toolchains/stamp.ts';
import type { Data } from '../../model/data.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import type { Case, Group } from '../../model/problem.ts';
import { cacheKey } from '../../platform/cache.ts';
import type { JudgingContext } from '../judging/context.ts';
import type { Job } from '../pool.ts';
import { NO_ANSWER, programSpecOf } from '../request.ts';
import { type Parcel, pack, snapshotter } from './parcel.ts';
import type { CaseSet, TaskCase } from './task.ts';

/** A problem whose inputs and answers have all been made, so that every submission meets the very same ones. */
export interface PreparedProblem extends CaseSet {
  /** By case name: the digest of its input, answer, checker and limits. */
  readonly caseKeys: ReadonlyMap<string, string>;
  readonly parcel: Parcel;
  /** Throws if a file of the case has been edited since its digest was taken. */
  assertUnchanged(caseName: string): void;
}

/** A problem that cannot mark anyone is refused here, before any submission runs. */
export async function prepareProblem(
  context: JudgingContext,
  groups: readonly Group[],
  languages: LanguageTable,
): Promise<PreparedProblem> {
  const { id, cases: all, checker, interactor } = context.problem;
  const programs = [checker.kind === 'programs' ? checker.programs : [], interactor ?? []].flat();
  await context.each({
    items: programs,
    work: (program, job) =>
      job.build(program === interactor ? { ...program, role: 'problem' } : programSpecOf(program)),
    take(build, { source }) {
      if (build.kind === 'failed')
        throw new JudgeError(`${id}: ${basename(source.path)} does not build:\n${build.message}`);
    },
  });
  const cases: TaskCase[] = [];
  await context.each({
    items: all,
    work: (testCase, job) => prepareCase(context, job, testCase),
    take(prepared) {
      const done = cases.push(prepared);
      context.emit({ type: 'progress', phase: 'prepare', label: `Preparing ${id}`, done, total: all.length });
    },
  });
  context.signal.throwIfAborted();

  const snapshot = snapshotter(languages);
  const stamps = new Map(cases.map((one) => [one.name, { one, stamp: stampsOf(one) }]));
  const parcels = cases.map(({ request }) => pack(request, snapshot));
  const listed = cases.map(
    ({ name }, place) => `{"name":${JSON.stringify(name)},"request":${parcels[place].json}}`,
  );
  return {
    cases,
    groups,
    caseKeys: new Map(cases.map(({ name }, place) => [name, cacheKey(parcels[place].json)])),
    parcel: {
      json: `{"groups":${JSON.stringify(groups)},"cases":[${listed}]}`,
      blobs: new Map(parcels.flatMap(({ blobs }) => [...blobs])),
    },
    assertUnchanged(name) {
      const before = stamps.get(name);
      if (before && before.stamp !== stampsOf(before.one))
        throw new UsageError(
          `The case ${name} of ${id} was edited during the marking. Mark again: the rest is kept.`,
        );
    },
  };
}

async function prepareCase(
  { problem, requests }: JudgingContext,
  job: Job,
  testCase: Case,
): Promise<TaskCase> {
  const { name, origin } = testCase;
  const { inputFile, outputFile, interactor } = problem;
  try {
    const input = 'generated' in testCase.input ? await job.input(requests.input(testCase)) : testCase.input;
    const data = testCase.answer ?? (await job.answer(requests.answer(testCase)));
    if (!data && !interactor)
      throw new UsageError(
        `${origin}: the case ${name} has no answer, and ${problem.id} has no reference solution.`,
      );
    const checker = requests.checker(testCase);
    // A case's worth changes when another joins its group, and only a program can take notice of it.
    const worth = checker.checker.kind === 'built-in' && !interactor ? undefined : checker.worth;
    const answer = data ? ({ from: 'stated', data } as const) : NO_ANSWER;
    const limits = requests.limits(testCase);
    return {
      name,
      request: { input, answer, checker: { ...checker, worth }, limits, inputFile, outputFile },
    };
  } catch (error) {
    throw error instanceof JudgeError
      ? new JudgeError(`${problem.id}, case ${name}: ${error.message}`)
      : error;
  }
}

function stampsOf({ request: { input, answer } }: TaskCase): string {
  const data = [input as Data, ...(answer.from === 'stated' ? [answer.data] : [])];
  return data.map((one) => (Buffer.isBuffer(one) ? '' : stampOf(one.path))).join();
}
