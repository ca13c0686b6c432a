import { basename } from 'node:path';
import type { Call } from '../checkers/protocols/protocol.ts';
import type { Program } from '../languages/program.ts';
import type { Data } from '../model/data.ts';
import { JudgeError } from '../model/errors.ts';
import type { Execution } from '../model/execution.ts';
import type { ProblemProgram, Source } from '../model/problem.ts';
import { GIB, KIB } from '../model/units.ts';
import type { HostedModule } from '../runner/module-host.ts';
import type { RunRequest } from '../runner/runner.ts';
import type { Job } from './job.ts';

const MEMORY_KIB = (2 * GIB) / KIB;
/** Contest packages bring checkers in slow languages, so a process gets longer than a kit program. */
const PROCESS_TIME_FACTOR = 2;

/** One of the problem's own programs, built. That it does not build is the problem's fault. */
export async function builtProgram(
  job: Job,
  source: Source,
  role: 'problem' | 'kit-module' | 'solution',
): Promise<Program> {
  const build = await job.shared.build(source, role, job.runner);
  if (build.kind === 'built') return build.program;
  throw new JudgeError(`the problem's ${basename(source.path)} does not build:\n${build.message}`);
}

export async function callKit(
  job: Job,
  program: ProblemProgram,
  role: HostedModule['role'],
  args: readonly (number | Data)[],
): Promise<unknown> {
  const { entry } = await builtProgram(job, program.source, 'kit-module');
  return (await job.shared.host(program, role, entry)).call(args);
}

export async function requestFor(
  job: Job,
  { source }: ProblemProgram,
  { args, ...streams }: Call,
): Promise<RunRequest> {
  const command = (await builtProgram(job, source, 'problem')).command(MEMORY_KIB);
  const cpuMs = job.settings.programTimeoutMs * PROCESS_TIME_FACTOR;
  return {
    ...streams,
    command: { ...command, argv: [...command.argv, ...args] },
    limits: { cpuMs, wallMs: cpuMs, memoryKiB: MEMORY_KIB, outputBytes: GIB },
  };
}

export async function runProblemProgram(job: Job, program: ProblemProgram, call: Call): Promise<Execution> {
  const execution = await job.runner.run(await requestFor(job, program, call), job.signal);
  job.signal.throwIfAborted();
  return execution;
}
