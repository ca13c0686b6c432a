import { CompileError } from '../../languages/errors.ts';
import { decodeBatch, encodeBatch } from '../../languages/warm/batch.ts';
import { readAll } from '../../platform/data.ts';
import type { Worker } from '../pool/worker.ts';
import type { WarmRunSpec } from '../request.ts';
import { solutionRequest, withAllowance } from './execute.ts';
import { builtProgram } from './problem-programs.ts';

/** The whole batch has the limits of one run, so no input that gets an output has passed them. */
export async function runWarm(worker: Worker, spec: WarmRunSpec): Promise<Buffer[]> {
  const program = await builtProgram(worker, spec.program);
  const limits = withAllowance(spec.limits, program);
  const command = await program.warmCommand(limits.memoryKiB, worker.runner).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
  });
  if (!command) return [];
  const { wallMs } = solutionRequest(program, limits).limits;
  const request = { command, limits: { ...limits, wallMs }, stdin: encodeBatch(spec.inputs) };
  const { stdout } = await worker.runner.run(request, worker.signal);
  worker.signal.throwIfAborted();
  return decodeBatch(Buffer.from(readAll(stdout))).slice(0, spec.inputs.length);
}
