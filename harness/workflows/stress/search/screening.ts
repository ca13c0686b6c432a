import type { Engine } from '../../../engine/engine.ts';
import type { Job } from '../../../engine/pool.ts';
import { type RunSpec, unsavedCase } from '../../../engine/request.ts';
import type { Data } from '../../../model/data.ts';
import { KIB } from '../../../model/units.ts';
import { checkAlone } from '../check-alone.ts';
import { answerFor, type StressTarget } from '../trial.ts';

/** Runs a batch of inputs warm, and gives the test of whether one of them has thereby passed. */
export type Screening = (job: Job, inputs: readonly Buffer[]) => Promise<(input: Buffer) => Promise<boolean>>;

/** Above this, starting a program is no longer most of its run. */
const MOST_WARM_BYTES = 64 * KIB;
/** A program that gives no output in this many batches in a row cannot be run warm. */
const MOST_FRUITLESS_BATCHES = 2;

/**
 * A warm run can only clear an input. One that it does not clear gets an ordinary run, so nothing that is peculiar
 * to a warm run is ever reported.
 */
export function screeningFor(engine: Engine, target: StressTarget): Screening {
  const { problem, requests } = engine;
  const { solution, sanitizing } = target;
  const usesStreams = !problem.interactor && !problem.inputFile && !problem.outputFile;
  const anyCase = unsavedCase(Buffer.alloc(0));
  const runSolution = warmRunner(requests.evaluation(solution, anyCase));
  const runSanitized = sanitizing && warmRunner(sanitizing.requests.evaluation(solution, anyCase));
  const anyAnswer = answerFor(engine, target, Buffer.alloc(0));
  const runAgainst = anyAnswer.from === 'reference' ? warmRunner(anyAnswer.run) : undefined;

  async function isAccepted(
    job: Job,
    input: Buffer,
    output: Buffer,
    answer: Data | undefined,
  ): Promise<boolean> {
    const isBuiltIn = problem.checker.kind === 'built-in';
    if (!answer) return isBuiltIn || (await checkAlone(engine, job, input, output)).verdict === 'AC';
    if (isBuiltIn && Buffer.isBuffer(answer) && output.equals(answer)) return true;
    const standard = { checker: requests.checker(), input, answer: await job.input(answer) };
    return (await job.check(standard, output)).verdict === 'AC';
  }

  return async (job, inputs) => {
    const outputs = await runSolution(
      job,
      usesStreams ? inputs.filter(({ length }) => length <= MOST_WARM_BYTES) : [],
    );
    const answers = await runAgainst?.(job, [...outputs.keys()]);
    const sanitized = await runSanitized?.(job, [...outputs.keys()]);
    return async (input) => {
      const output = outputs.get(input);
      if (!output || (sanitized && !sanitized.has(input))) return false;
      return isAccepted(
        job,
        input,
        output,
        answers?.get(input) ?? (await job.answer(answerFor(engine, target, input))),
      );
    };
  };
}

/** An empty output counts as none: it is also what a program gives whose way of writing a warm run does not see. */
function warmRunner({
  program,
  limits,
}: RunSpec): (job: Job, inputs: readonly Buffer[]) => Promise<Map<Buffer, Buffer>> {
  let fruitless = 0;
  return async (job, inputs) => {
    if (inputs.length === 0 || fruitless >= MOST_FRUITLESS_BATCHES) return new Map();
    const outputs = await job.runWarm({ program, limits, inputs });
    const pairs = outputs.flatMap((output, index) =>
      output.length > 0 ? [[inputs[index], output] as const] : [],
    );
    fruitless = pairs.length > 0 ? 0 : fruitless + 1;
    return new Map(pairs);
  };
}
