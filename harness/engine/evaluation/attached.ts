import { decideVerdict } from '../../model/decide.ts';
import type { Worker } from '../pool/worker.ts';
import type { AttachedRequest } from '../request.ts';
import { type CheckedRun, EMPTY, evidenceOf, solutionRequest, withAllowance } from './execute.ts';
import { inputOf } from './inputs.ts';
import { builtProgram } from './problem-programs.ts';

/** One run on the judge's own stdout and stderr. Its `output` is that of a named output file, if there is one. */
export async function runAttached(worker: Worker, request: AttachedRequest): Promise<CheckedRun> {
  const { inputFile, outputFile } = request;
  const program = await builtProgram(worker, request.program);
  const input = request.input && (await inputOf(worker, request.input));
  const limits = withAllowance(request.limits, program);
  const usual = solutionRequest(program, limits);
  const execution = await worker.runner.run(
    {
      ...usual,
      // It may wait for the user to type, or for a pager to take its output.
      limits: { ...usual.limits, wallMs: Infinity },
      ...(input && inputFile ? { files: { [inputFile]: input } } : { stdin: input }),
      collect: outputFile ? [outputFile] : [],
      attached: input ? ['stdout', 'stderr'] : ['stdin', 'stdout', 'stderr'],
    },
    worker.signal,
  );
  worker.signal.throwIfAborted();
  const evidence = evidenceOf(program, execution, limits);
  return {
    ...evidence,
    ...decideVerdict(evidence),
    output: execution.collected.get(outputFile ?? '') ?? EMPTY,
  };
}
