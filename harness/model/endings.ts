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

/** Windows has no signals: a crash is an exit code. */
const WINDOWS_CRASHES: Readonly<Record<number, string>> = {
  3221225477: 'access violation: an index out of range, or a bad pointer',
  3221225501: SIGNALS.SIGILL,
  3221225620: 'division by zero',
  3221225621: 'arithmetic overflow in a division',
  3221225725: 'stack overflow: the recursion is too deep, or never ends',
  3221225781: 'could not start: a DLL that it needs is missing',
  3221225785: 'could not start: a DLL on PATH is not the version that it needs',
  3221226356: 'damaged heap: a write past the end of an array, or a double free',
  3221226505: 'aborted: a failed assertion, an uncaught exception or a damaged stack',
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
  const crash = WINDOWS_CRASHES[exitCode ?? 0];
  return crash ? `${crash} (0x${exitCode?.toString(16).toUpperCase()})` : `exited with code ${exitCode}`;
}
