import { join } from 'node:path';
import type { Engine } from '../../engine/engine.ts';
import { JudgeError } from '../../model/errors.ts';
import type { InvalidInput } from '../../model/invalid-input.ts';
import type { Problem, ProblemProgram, Source } from '../../model/problem.ts';
import type { Draft, DraftProgram, Notify, Submission } from '../../packages/draft.ts';
import { variantsOf } from '../../packages/writing/variants.ts';
import { sourceAt } from '../../workspace/places.ts';
import { type Project, type RunOptions, withEngine } from '../session.ts';
import { buildSources, cannotJudge, gistOf, leftOutNotices } from './builds.ts';
import { calibrate } from './calibrate.ts';
import { withFirstFailure } from './declare.ts';

/** Builds and tries the staged problem's programs, and returns the draft as it can be judged on this machine. */
export async function tryPrograms(
  project: Project,
  problem: Problem,
  draft: Draft,
  options: RunOptions,
  notify: Notify,
): Promise<Draft> {
  const { checkers = [], validators = [], submissions = [], interactor } = draft;
  const essential = [...checkers, ...(interactor ? [interactor] : [])];
  if (essential.length + validators.length + submissions.length === 0) return draft;
  const { workspace } = project;
  const home = join(problem.folder, '../../solutions', problem.id);
  const sources = variantsOf(submissions).map(({ name }) => sourceAt(workspace, problem, join(home, name)));
  const unlimited = { ...options, timeLimitMs: undefined, memoryLimitKiB: undefined };
  return withEngine(project, { problem }, unlimited, async (engine) => {
    await requireBuilt(engine, essential);
    return {
      ...draft,
      validators: await workingValidators(engine, validators, notify),
      ...(await trySubmissions(engine, draft, sources, notify)),
    };
  });
}

async function requireBuilt(engine: Engine, essential: readonly DraftProgram[]): Promise<void> {
  const { checker, interactor } = engine.problem;
  const programs = [checker.kind === 'programs' ? checker.programs : [], interactor ?? []].flat();
  const sources = programs.map(({ source }) => source);
  for (const [index, build] of (await buildSources(engine, sources, 'problem')).entries()) {
    if (build.kind !== 'built') throw cannotJudge(essential[index], build);
  }
}

async function workingValidators(
  engine: Engine,
  validators: readonly DraftProgram[],
  notify: Notify,
): Promise<DraftProgram[]> {
  const programs = engine.problem.validators;
  const sources = programs.map(({ source }) => source);
  const builds = await buildSources(engine, sources, 'problem');
  leftOutNotices(validators.map((program, index) => ({ program, build: builds[index] }))).forEach(notify);
  const working: DraftProgram[] = [];
  for (const [index, validator] of validators.entries()) {
    if (builds[index].kind !== 'built') continue;
    const fault = await refusalOfAll(engine, programs[index]);
    if (fault)
      notify(`Left out: ${validator.origin}, which accepts none of the inputs: ${gistOf(fault.reason)}`);
    else working.push(validator);
  }
  return working;
}

/** One that refuses every input does not work here: it may be Python 2 without saying so, or lack a library. */
async function refusalOfAll(engine: Engine, validator: ProblemProgram): Promise<InvalidInput | undefined> {
  const { problem, requests } = engine;
  let fault: InvalidInput | undefined;
  await engine.each({
    items: problem.cases,
    jobs: 1,
    work: async (testCase, job) =>
      job
        .validate(
          { ...requests.validators(testCase), validators: [validator] },
          await job.input(requests.input(testCase)),
        )
        .catch((error) => {
          // That it had to be stopped is for `verify` to report.
          if (error instanceof JudgeError) return undefined;
          throw error;
        }),
    take(invalid) {
      fault = invalid;
      return invalid ? undefined : 'stop';
    },
  });
  engine.signal.throwIfAborted();
  return fault;
}

async function trySubmissions(
  engine: Engine,
  draft: Draft,
  sources: readonly Source[],
  notify: Notify,
): Promise<Pick<Draft, 'submissions' | 'reference' | 'limits'>> {
  const builds = await buildSources(engine, sources, 'solution');
  const tried = (draft.submissions ?? []).map((program, index) => ({ program, build: builds[index] }));
  const meantToFail = tried.filter(
    ({ program, build }) => build.kind === 'failed' && program.expectation.verdicts.includes('CE'),
  );
  leftOutNotices(tried.filter((one) => !meantToFail.includes(one))).forEach(notify);
  const contenders = tried.flatMap(({ program, build }, index) =>
    build.kind === 'built' ? [{ submission: program, source: sources[index], program: build.program }] : [],
  );
  const { reference, limits, timedOut } = await calibrate(engine, contenders, draft, notify);
  const derivedMs = draft.limits.cpuMs ? undefined : limits.cpuMs;
  const submissions: Submission[] = [];
  for (const contender of contenders) {
    const { submission } = contender;
    submissions.push(
      timedOut.includes(submission)
        ? submission
        : await withFirstFailure(engine, contender, derivedMs, notify),
    );
  }
  return { reference, limits, submissions: [...submissions, ...meantToFail.map(({ program }) => program)] };
}
