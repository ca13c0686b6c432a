import type { Execution, StopReason } from './execution.ts';

const SIGNALS: Readonly<Record<string, string>> = {
  SIGSEGV: 'segmentation fault: an index out of range, a bad pointer, or a stack overflow',
  SIGBUS: 'bus error: a bad memory access',
  SIGFPE: 'arithmetic error, usually a division by zero',
  SIGABRT: 'aborted: a failed assertion or an uncaught exception',
  SIGILL: 'illegal instruction, often a function that ends without returning its value',
  SIGTRAP: 'trapped, often a function that ends without returning its value',
  SIGPIPE: 'wrote to a closed pipe',
  SIGKILL: 'killed',
};

const STOPS: Readonly<Record<StopReason, string>> = {
  cpu: 'ran out of time',
  wall: 'ran out of time',
  memory: 'ran out of memory',
  output: 'wrote too much',
  processes: 'started too many processes or threads (the limits are 64 and 1,024)',
  cancelled: 'was cancelled',
  busy: 'could not run, as the machine is busy',
};

/** How a run ended, in words. */
export function describeEnding({ stoppedFor, signal, exitCode }: Execution): string {
  if (stoppedFor) return STOPS[stoppedFor];
  if (signal) return `${SIGNALS[signal] ?? 'ended by a signal'} (${signal})`;
  return `exited with code ${exitCode}`;
}
