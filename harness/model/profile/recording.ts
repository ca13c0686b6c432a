/** A way to build a program so that its runs also record where the time goes, or how often each function is called. */
export type Instrumentation = 'profile' | 'count';

/** A function in the user's own sources. */
export interface SourceFunction {
  readonly name: string;
  readonly file: string;
  /** Where it is defined, from 1. */
  readonly line: number;
}

export interface StackFrame {
  readonly function: SourceFunction;
  /** The line of the function's file that it had reached. */
  readonly line: number;
}

/** What a program was doing when a sampler looked. */
export interface StackSample {
  /** The user's functions, outermost first. Empty while the runtime was starting, compiling or collecting garbage. */
  readonly frames: readonly StackFrame[];
  /** The library function that the last frame was calling, where there is one and its name is known. */
  readonly libraryCall?: string;
  /** How many samples saw this stack. */
  readonly weight: number;
}

export interface FunctionCalls extends SourceFunction {
  readonly count: number;
}

/** What one run of an instrumented program recorded: `samples` for a profile, `calls` for a count. */
export interface Recording {
  readonly samples?: readonly StackSample[];
  readonly calls?: readonly FunctionCalls[];
}

/** The name of the code that is in no function. */
export const TOP_LEVEL = '(top level)';

/** The name of a lambda, a closure or a callback that has none in the source. */
export const ANONYMOUS = '(anonymous)';

/** Equal for the same function. */
export function functionKey({ name, file, line }: SourceFunction): string {
  return `${file}\0${line}\0${name}`;
}
