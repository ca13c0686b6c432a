import { dirname, join } from 'node:path';
import type { Engine } from '../../engine/engine.ts';
import type { Build } from '../../engine/languages.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem, Source } from '../../model/problem.ts';
import type { Draft, DraftProgram, Notify } from '../../workspace/import/draft.ts';
import { variantsOf } from '../../workspace/import/writing/variants.ts';
import { sourceAt } from '../../workspace/places.ts';
import { type Project, type RunOptions, withEngine } from '../session.ts';
import { calibrate } from './calibrate.ts';

/** Builds every program of the staged problem, and returns the draft as it can be judged on this machine. */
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
  const variants = variantsOf(submissions);
  const home = join(dirname(dirname(problem.folder)), 'solutions', problem.id);
  const sources = variants.map(({ name }) => sourceAt(project.workspace, problem, join(home, name)));
  const { jobs, sandbox, runner, signal, onEvent } = options;
  return withEngine(project, { problem }, { jobs, sandbox, runner, signal, onEvent }, async (engine) => {
    const checkerPrograms = problem.checker.kind === 'programs' ? problem.checker.programs : [];
    const judging = [...checkerPrograms, ...(problem.interactor ? [problem.interactor] : [])];
    for (const [index, build] of (
      await buildAll(
        engine,
        judging.map(({ source }) => source),
        'problem',
      )
    ).entries()) {
      if (build.kind !== 'built') throw cannotJudge(essential[index], build);
    }
    const keeps = (program: DraftProgram, build: Build): boolean => {
      if (build.kind !== 'built')
        notify(`Left out: ${program.origin}, which ${faultOf(build)}: ${gistOf(build.message)}`);
      return build.kind === 'built';
    };
    const validatorBuilds = await buildAll(
      engine,
      problem.validators.map(({ source }) => source),
      'problem',
    );
    const builds = await buildAll(engine, sources, 'solution');
    const kept = submissions.filter(
      (one, index) =>
        (builds[index].kind === 'failed' && one.expectation.verdicts.includes('CE')) ||
        keeps(one, builds[index]),
    );
    const contenders = builds.flatMap((build, index) =>
      build.kind === 'built' ? [{ submission: submissions[index], program: build.program }] : [],
    );
    return {
      ...draft,
      validators: validators.filter((validator, index) => keeps(validator, validatorBuilds[index])),
      submissions: kept,
      ...(await calibrate(engine, contenders, draft, notify)),
    };
  });
}

async function buildAll(
  engine: Engine,
  sources: readonly Source[],
  role: 'problem' | 'solution',
): Promise<Build[]> {
  const builds: Build[] = [];
  const label = `${engine.problem.id}: building ${role === 'problem' ? 'its programs' : 'submissions'}`;
  await engine.each({
    items: sources,
    work: (source, job) => job.shared.build(source, role, job.runner),
    take: (build) =>
      engine.settings.emit({ type: 'progress', label, done: builds.push(build), total: sources.length }),
  });
  engine.signal.throwIfAborted();
  return builds;
}

function cannotJudge({ origin }: DraftProgram, build: Exclude<Build, { kind: 'built' }>): UsageError {
  const lacksHeader = /testlib\.h.*(?:No such file|not found)/.test(build.message);
  const cure = lacksHeader
    ? '\nThe package does not hold testlib.h. Put a copy beside that file, and import again.'
    : '';
  return new UsageError(
    `${origin} ${faultOf(build)}, and nothing can be judged without it:\n${build.message}${cure}`,
  );
}

function faultOf({ kind }: Build): string {
  return kind === 'unavailable' ? 'cannot be built here' : 'does not build';
}

function gistOf(message: string): string {
  const lines = message.trim().split('\n');
  return (lines.find((line) => /error/i.test(line)) ?? lines[0]).trim().slice(0, 200);
}
