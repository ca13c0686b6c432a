import type { Growth, Race, Timing } from '../model/statistics/timing.ts';
import type { RunInfo, StatusEvent } from './events.ts';
import type { JudgeReport, SolutionReport } from './report.ts';

export interface ComparedSolution extends SolutionReport {
  /** Null unless it is accepted. */
  readonly timing: Timing | null;
  /** Null unless growth was asked for, and for a solution that is wrong rather than slow. */
  readonly growth: Growth | null;
  /** It passed every case once, and failed one on a later run. Its verdict is that failure. */
  readonly flaky?: true;
}

/** A case with no answer, on which outputs differ. */
export interface Disagreement {
  readonly case: string;
  /** The solutions that wrote the same tokens, the largest side first. */
  readonly sides: readonly (readonly string[])[];
}

/** Who is right. */
export interface CheckedReport extends JudgeReport {
  /** The cases on which the solutions do not all fare alike. */
  readonly tellingCases: readonly string[];
  readonly disagreements: readonly Disagreement[];
}

export interface CompareReport extends CheckedReport {
  readonly solutions: readonly ComparedSolution[];
  /** Null when no solution was timed. */
  readonly race: Race | null;
}

/** In this order, each with the report so far: `start`, `checked`, `timed`. */
export type CompareEvent =
  | StatusEvent
  | { readonly type: 'start'; readonly run: RunInfo }
  | { readonly type: 'checked'; readonly report: CheckedReport }
  | { readonly type: 'timed'; readonly report: CompareReport };
