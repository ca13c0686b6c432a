import type { Program } from '../languages/program.ts';
import type { Data } from '../model/data.ts';
import type { Evidence } from '../model/decide.ts';
import type { Execution } from '../model/execution.ts';
import type { Case, Limits } from '../model/problem.ts';
import { KIB } from '../model/units.ts';
import type { RunRequest } from '../runner/runner.ts';
import type { Job } from './job.ts';

/** Sanitizers make a program several times slower and larger. */
const DEBUG_TIME_FACTOR = 5;
const DEBUG_MEMORY_FACTOR = 3;
const DEBUG_MEMORY_KIB = 512 * KIB;

export const EMPTY: Buffer = Buffer.alloc(0);

/** The problem's limits, then the case's, then the user's. */
export function limitsFor({ problem, settings }: Pick<Job, 'problem' | 'settings'>, testCase?: Case): Limits {
  const limits = { ...problem.limits, ...testCase?.limits, ...settings.limits };
  if (!settings.debug) return limits;
  const memoryKiB = limits.memoryKiB * DEBUG_MEMORY_FACTOR + DEBUG_MEMORY_KIB;
  return { ...limits, cpuMs: limits.cpuMs * DEBUG_TIME_FACTOR, memoryKiB };
}

/** Where the limit is less than the language's runtime needs to start, it gets that much on top. */
export function withAllowance(limits: Limits, { memoryAllowanceKiB }: Program): Limits {
  return limits.memoryKiB < memoryAllowanceKiB
    ? { ...limits, memoryKiB: limits.memoryKiB + memoryAllowanceKiB }
    : limits;
}

/** A run may go a little past the time limit, so that a near miss shows its time. */
export function solutionRequest(program: Program, limits: Limits): RunRequest {
  return {
    command: program.command(limits.memoryKiB),
    limits: { ...limits, cpuMs: limits.cpuMs * 1.2 + 100, wallMs: limits.cpuMs * 2 + 1000 },
  };
}

export function evidenceOf(program: Program, execution: Execution, limits: Limits): Evidence {
  return { execution, limits, diagnosis: execution.exitCode === 0 ? undefined : program.diagnose(execution) };
}

/** Runs a solution on an input. The output lasts only until the job's next run. */
export async function execute(
  job: Job,
  program: Program,
  input: Data,
  limits: Limits,
): Promise<Evidence & { output?: Data }> {
  const { inputFile, outputFile } = job.problem;
  const execution = await job.runner.run(
    {
      ...solutionRequest(program, limits),
      ...(inputFile ? { files: { [inputFile]: input } } : { stdin: input }),
      collect: outputFile ? [outputFile] : undefined,
    },
    job.signal,
  );
  job.signal.throwIfAborted();
  const output = outputFile ? execution.collected.get(outputFile) : execution.stdout;
  return { ...evidenceOf(program, execution, limits), output };
}
