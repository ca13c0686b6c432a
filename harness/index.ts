// The library. Whatever is exported here has to be kept for good; docs/library.md describes it.
import type { CompareReport } from './contracts/comparison.ts';
import type { JudgeReport } from './contracts/report.ts';
import type { StressReport } from './contracts/stress-report.ts';
import type { VerifyReport } from './contracts/verify-report.ts';
import { checkOptions } from './workflows/check-options.ts';
import { type CompareOptions, compare as compareWorkflow } from './workflows/compare/compare.ts';
import { type JudgeOptions, judge as judgeWorkflow } from './workflows/judge/judge.ts';
import { type StressOptions, stress as stressWorkflow } from './workflows/stress/stress.ts';
import { type VerifyOptions, verify as verifyWorkflow } from './workflows/verify/verify.ts';

export type { CompareEvent } from './contracts/comparison.ts';
export type { JudgeEvent } from './contracts/events.ts';
export type { StressEvent } from './contracts/stress-report.ts';
export type { VerifyEvent } from './contracts/verify-report.ts';
export { JudgeError, UsageError } from './model/errors.ts';
export type {
  CompareOptions,
  CompareReport,
  JudgeOptions,
  JudgeReport,
  StressOptions,
  StressReport,
  VerifyOptions,
  VerifyReport,
};

/** Judges solutions. One that is rejected is in the report, and is no error. */
export async function judge(options: JudgeOptions): Promise<JudgeReport> {
  return judgeWorkflow(checkOptions('judge', options));
}

/** Judges solutions, and times the accepted ones against the first of them. */
export async function compare(options: CompareOptions): Promise<CompareReport> {
  return compareWorkflow(checkOptions('compare', options));
}

/** Finds an input that a solution fails on, shrinks it, and saves it as a case. */
export async function stress(options: StressOptions): Promise<StressReport> {
  return stressWorkflow(checkOptions('stress', options));
}

/** Checks the problems themselves, and every declared verdict. */
export async function verify(options: VerifyOptions = {}): Promise<VerifyReport> {
  return verifyWorkflow(checkOptions('verify', options));
}
