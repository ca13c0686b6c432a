import type { CaseResult } from '../model/result.ts';
import type { Outcome } from '../model/verdict.ts';
import type { RunInfo, StatusEvent } from './events.ts';

export interface StressInfo extends Pick<RunInfo, 'problem' | 'title' | 'limits' | 'sandboxed'> {
  readonly solution: string;
  /** What to type to name the solution again. */
  readonly argument: string;
  /** The solution that supplies the answers. Null where an interactor decides alone. */
  readonly against: string | null;
  readonly seed: number;
  /** The largest size that the generator accepts, which may be more than is tried. */
  readonly generatorMaxSize: number;
}

/** The first input that failed, before shrinking. */
export interface FirstFailure {
  readonly verdict: Outcome;
  /** Counted from 1. */
  readonly run: number;
  readonly size: number;
  readonly bytes: number;
}

export interface Counterexample {
  readonly verdict: Outcome;
  readonly input: string;
  /** These two are null for an interactive problem. */
  readonly expected: string | null;
  readonly received: string | null;
  /** One of the three texts is too long to be given whole. The saved case is whole. */
  readonly isCut: boolean;
  /** These two are null if it could not be saved. */
  readonly savedTo: string | null;
  readonly caseName: string | null;
  /** The groups that the saved case counts towards. */
  readonly groups: readonly string[];
  /** False if a case had this input already, or it could not be saved. */
  readonly isNew: boolean;
  /** Null for a problem that has no sub-cases. */
  readonly subcases: number | null;
  /** The size at which the generator made it, or its sub-cases. Null if its lines or numbers were edited. */
  readonly size: number | null;
  readonly first: FirstFailure;
  readonly shrinkRuns: number;
  /** False if time ran out, or the user stopped it. Only then can the same seed give another result. */
  readonly isShrinkingComplete: boolean;
  readonly result: CaseResult;
}

/** `exhausted`: the generator only repeats itself. */
export type StressEnding = 'counterexample' | 'runs' | 'time' | 'exhausted' | 'interrupted' | 'compile-error';

export interface StressReport extends StressInfo {
  readonly schemaVersion: 1;
  /** Different inputs tried, up to and including the first that failed. */
  readonly runs: number;
  /** The sizes of those inputs. Null if there was none. */
  readonly sizes: { readonly min: number; readonly max: number } | null;
  /** The time that they took, without building and shrinking. */
  readonly searchMs: number;
  readonly ending: StressEnding;
  /** The compiler's words, after `compile-error`. */
  readonly message: string | null;
  readonly counterexample: Counterexample | null;
}

export type StressEvent =
  | StatusEvent
  | { readonly type: 'start'; readonly info: StressInfo }
  | { readonly type: 'found'; readonly first: FirstFailure };
