import type { StatusEvent } from '../contracts/events.ts';
import type { Build } from '../languages/program.ts';
import type { Data } from '../model/data.ts';
import type { Case, Limits, Problem, ProblemProgram, Source } from '../model/problem.ts';
import type { HostedModule, ModuleHost } from '../runner/module-host.ts';
import type { Runner } from '../runner/runner.ts';

/** What the user asked for, beside the problem. */
export interface Settings {
  /** In place of the problem's and the cases'. */
  readonly limits: Partial<Limits>;
  readonly debug: boolean;
  /** How long one of the problem's own programs may take over one input. */
  readonly programTimeoutMs: number;
  /** The CPU time that a compiler may take. */
  readonly buildTimeoutMs: number;
  emit(event: StatusEvent): void;
}

/** What the jobs of one engine share. Each thing is made once, by the first job to need it. */
export interface Shared {
  build(source: Source, role: 'solution' | 'problem' | 'kit-module', runner: Runner): Promise<Build>;
  host(program: ProblemProgram, role: HostedModule['role'], entry: string): Promise<ModuleHost>;
  readonly inputs: WeakMap<Case, Promise<Data | undefined>>;
  readonly answers: WeakMap<Case, Promise<Data | undefined>>;
}

/** The means to do one piece of work: a runner that is its own until the work ends. */
export interface Job {
  readonly problem: Problem;
  readonly settings: Settings;
  readonly shared: Shared;
  readonly runner: Runner;
  readonly signal: AbortSignal;
  /** Runs `cleanUp` when the work ends. */
  defer(cleanUp: () => void): void;
  /** Whether other work has been under way at the same time as this. */
  hadCompany(): boolean;
  /** Waits until no other job is working, and keeps it so during `work`. */
  alone<T>(work: () => Promise<T>): Promise<T>;
}
