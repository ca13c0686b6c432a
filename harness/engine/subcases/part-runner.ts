import type { Data } from '../../model/data.ts';
import type { SubcaseLayout } from '../../model/problem.ts';
import { countOfParts, type Divided, frameInput, partsOf } from '../../model/subcases.ts';
import { answerOf } from '../answers.ts';
import { type Attempt, attempt, type Task } from '../attempt.ts';
import type { Job } from '../job.ts';

export interface PartRun {
  /** Sub-cases from `first` up to, but not including, `end`. They count from 0. */
  readonly first: number;
  readonly end: number;
  readonly isChecked: boolean;
  readonly cpuMs?: number;
}

export type PartRunner = (run: PartRun) => Promise<Attempt>;

/** Runs the task's program on some of its sub-cases, as an input of their own. */
export function partRunner(
  job: Job,
  task: Task,
  input: Divided,
  answer: Divided | undefined,
  layout: SubcaseLayout,
): PartRunner {
  /** The reference comes first, since a piece of the answer is wrong where sub-cases are numbered. */
  async function answerFor(part: Data, { first, end }: PartRun): Promise<Data | undefined> {
    const isDivided = answer && countOfParts(answer) === countOfParts(input);
    const piece = isDivided ? Buffer.from(partsOf(answer, first, end), 'latin1') : undefined;
    if (piece && first === 0) return piece;
    return (await answerOf(job, { ...task.testCase, input: part, answer: undefined }, part)) ?? piece;
  }

  return async (run) => {
    const part = Buffer.from(
      frameInput(partsOf(input, run.first, run.end), run.end - run.first, layout),
      'latin1',
    );
    const limits = { ...task.limits, cpuMs: run.cpuMs ?? task.limits.cpuMs };
    return attempt(job, {
      ...task,
      input: part,
      answer: run.isChecked ? await answerFor(part, run) : undefined,
      limits,
    });
  };
}
