import type { FailureReason, UnavailableReason } from './program.ts';

/** The source is at fault. */
export class CompileError extends Error {
  constructor(
    message: string,
    readonly reason: FailureReason = 'compiler-error',
  ) {
    super(message);
  }
}

/** The machine lacks what the source needs. */
export class Unavailable extends Error {
  constructor(
    message: string,
    readonly reason: UnavailableReason = 'missing-tool',
  ) {
    super(message);
  }
}

/** Whether a compiler ran to its end and refused the source, so that other flags may be worth a try. */
export function isRefusal(error: unknown): error is CompileError {
  return error instanceof CompileError && error.reason !== 'build-limit';
}
