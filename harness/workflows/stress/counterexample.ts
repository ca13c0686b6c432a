import type { Counterexample, FirstFailure } from '../../contracts/stress-report.ts';
import type { Engine } from '../../engine/engine.ts';
import { unsavedCase } from '../../engine/request.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import type { Solution } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { excerptOf } from '../../platform/excerpt.ts';
import { type SavedCase, saveCase } from '../../workspace/case-store.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { differenceFrom } from '../add/answer.ts';
import { groupsOfSaved } from '../add/group.ts';
import type { Project } from '../session.ts';
import { textOf } from './shrink/reduce.ts';
import type { Shrunk } from './shrink/shrink.ts';
import { subcaseCount } from './shrink/subcases.ts';
import { COUNTEREXAMPLE, type FailingInput, MOST_REPORTED_BYTES } from './trial.ts';

interface Origin {
  readonly solution: Solution;
  readonly against?: Solution;
  readonly seed: number;
  readonly first: FirstFailure;
  readonly group?: string;
}

/** Saves a shrunk failure as a case, and describes it. */
export async function counterexampleOf(
  engine: Engine,
  project: Project,
  { failure, size, runs, isComplete }: Shrunk,
  origin: Origin,
): Promise<Counterexample> {
  const { input, answer, output } = failure;
  const saved = (await isDisputed(engine, failure, origin))
    ? undefined
    : await save(engine, project.workspace, failure, origin);
  const result = await confirmed(engine, origin.solution, failure);
  const reported = (bytes: Buffer): string => bytes.toString('utf8', 0, MOST_REPORTED_BYTES);
  return {
    verdict: result.verdict,
    input: reported(input),
    expected: answer ? reported(answer) : null,
    received: engine.problem.interactor ? null : reported(output),
    isCut: [input, answer, output].some((bytes) => bytes && bytes.length > MOST_REPORTED_BYTES),
    savedTo: saved?.savedTo ?? null,
    caseName: saved?.name ?? null,
    groups: saved ? groupsOfSaved(project, engine, saved.name) : [],
    isNew: saved?.isNew ?? false,
    subcases: subcaseCount(textOf(failure), engine.problem.subcases) ?? null,
    size,
    first: origin.first,
    shrinkRuns: runs,
    isShrinkingComplete: isComplete,
    // Judging shows only the failing sub-case. Here every sub-case that is left is part of the cause.
    result: {
      ...result,
      name: saved?.name ?? result.name,
      detail: { ...result.detail, input: excerptOf(input) },
    },
  };
}

/** A brute force can be wrong too, and its answer, once saved, would fail every right solution. */
async function isDisputed(
  engine: Engine,
  { input, answer }: FailingInput,
  { against, solution: { isReference } }: Origin,
): Promise<boolean> {
  const { reference } = engine.problem;
  if (!answer || !reference || isReference || !against || against.isReference) return false;
  const difference = await engine
    .once(async (job) =>
      differenceFrom(
        engine,
        job,
        input,
        answer,
        await job.answer(engine.requests.answerBy(reference, unsavedCase(input))),
        'reference',
      ),
    )
    .catch((error) => {
      if (error instanceof JudgeError || engine.signal.aborted) return undefined;
      throw error;
    });
  if (difference === undefined) return false;
  const message = `The reference disagrees with ${against.name} on this input, so ${against.name} may be the one at fault. The case is not saved.`;
  engine.emit({ type: 'notice', code: 'answer-disputed', message });
  return true;
}

/** A counterexample that cannot be saved is still worth showing. */
async function save(
  { problem, emit }: Engine,
  workspace: Workspace,
  { input, answer, result }: FailingInput,
  { solution: { name }, seed, against, group }: Origin,
): Promise<SavedCase | undefined> {
  try {
    const source = against && !against.isReference ? ` against ${against.name}` : '';
    const comment = `${result.verdict} for ${name}${source}, found by judge stress with seed ${seed}`;
    return await saveCase(workspace, problem, { file: 'stress', input, answer, comment, group });
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    emit({ type: 'notice', code: 'case-not-saved', message: `The input is not saved. ${error.message}` });
    return undefined;
  }
}

/** One more run names the sub-case at fault, and shows up a solution that fails only now and then. */
async function confirmed(engine: Engine, solution: Solution, failure: FailingInput): Promise<CaseResult> {
  const { input, answer, result } = failure;
  if (result.verdict === 'TLE') return result;
  const trial = {
    solution,
    testCase: unsavedCase(input, answer, COUNTEREXAMPLE),
    shouldSearchSubcases: () => true,
  };
  let again = result;
  await engine.each({
    items: [trial],
    work: (item, job) => engine.judgeCase(job, item),
    take(judged) {
      again = judged;
    },
  });
  if (again.verdict !== result.verdict) {
    const message =
      `A second run on this input got ${again.verdict}, so the solution does not always behave the same. ` +
      'Look for uninitialised memory, or a use of the clock or of random numbers.';
    engine.emit({ type: 'notice', code: 'flaky', message });
    return result;
  }
  if (again.subcase === undefined) return result;
  return { ...result, subcase: again.subcase, detail: again.detail };
}
