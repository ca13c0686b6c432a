export type StrengthCode =
  | 'bound-not-reached'
  | 'duplicate-input'
  | 'loose-limit'
  | 'tight-limit'
  | 'points-sum'
  | 'case-in-no-group'
  | 'checker-accepts-junk'
  | 'surviving-mutant';

/** Something that the cases fail to test. It is advice, and no fault. */
export interface StrengthFinding {
  readonly code: StrengthCode;
  readonly message: string;
  /** What to type to mend it: one of the judge's commands, or one that opens the file to edit. */
  readonly command: string;
  /** Set for `surviving-mutant`. */
  readonly mutant?: Survivor;
}

/** A mutant, as one line of diff. */
export interface MutantDiff {
  readonly solution: string;
  /** From the user's folder. */
  readonly file: string;
  readonly line: number;
  /** Such as `comparison` or `off-by-one`. */
  readonly kind: string;
  readonly before: string;
  readonly after: string;
}

/** A mutant that passes every case. */
export interface Survivor extends MutantDiff {
  /**
   * `wrong`: stress found a valid input on which it fails. `perhaps-equivalent`: stress found none.
   * `not-stressed`: there was no generator, or too little time.
   */
  readonly status: 'wrong' | 'perhaps-equivalent' | 'not-stressed';
  /** How many generated inputs it passed. */
  readonly inputsPassed: number;
  /** The case that `--fix` saved to kill it. */
  readonly killedBy?: string;
}

export interface MutantTotals {
  /** Those that were built and judged. */
  readonly total: number;
  /** Those that failed on a case. */
  readonly killed: number;
  /** Of the killed, those that were stopped at several times the original's time. */
  readonly timedOut: number;
  /** Those that the time budget did not reach. They are not in the total. */
  readonly untried: number;
  readonly survivors: readonly Survivor[];
}

export interface LimitAdvice {
  readonly limitMs: number;
  readonly suggestedMs: number;
  /** Each time is that of the solution's slowest case. */
  readonly slowestAccepted: { readonly name: string; readonly cpuMs: number };
  /** Of those that declare TLE. Its time is null if it was stopped well past the limit. */
  readonly fastestTooSlow: { readonly name: string; readonly cpuMs: number | null } | null;
}

export interface StrengthReport {
  readonly mutants: MutantTotals;
  readonly findings: readonly StrengthFinding[];
  /** Null if no solution is accepted. */
  readonly timeLimit: LimitAdvice | null;
  /** What `--fix` saved. */
  readonly savedCases: readonly { readonly name: string; readonly savedTo: string; readonly kills: number }[];
}
