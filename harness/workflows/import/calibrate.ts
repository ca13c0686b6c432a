import type { Engine } from '../../engine/engine.ts';
import { type CaseResult, timeOf } from '../../model/result.ts';
import { formatMs } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';
import type { Draft, Notify, Submission, TimeRule } from '../../packages/draft.ts';
import { CEILING_MS, limitBetween, limitByRule, TOO_SLOW_MARGIN } from './time-limit.ts';
import { type Contender, mismatchOf, runUntil } from './trial-run.ts';

interface Calibration extends Pick<Draft, 'reference' | 'limits'> {
  /** Those that were seen to be too slow on the way. */
  readonly timedOut: readonly Submission[];
}

/** Runs submissions to find a reference that passes here and, where none is stated, the time limit. */
export async function calibrate(
  engine: Engine,
  contenders: readonly Contender[],
  { limits, timeRule }: Draft,
  notify: Notify,
): Promise<Calibration> {
  const rule = limits.cpuMs ? undefined : timeRule;
  const accepted = contenders.filter(({ submission }) => submission.expectation.verdicts.join() === 'AC');
  const passed: { submission: Submission; slowestMs: number }[] = [];
  for (const contender of accepted.sort((a, b) => a.program.speedRank - b.program.speedRank)) {
    const results = await runUntil(engine, contender, rule && CEILING_MS, fails);
    const failure = results.find(fails);
    if (failure) notify(mismatchOf(contender, failure));
    else passed.push({ submission: contender.submission, slowestMs: slowestOf(results) });
    if (!rule && !failure) break;
  }
  const reference = passed[0]?.submission;
  if (!reference && contenders.length > 0)
    notify('No accepted submission passes here, so there is no reference.');
  if (!rule || !reference) return { reference, limits, timedOut: [] };
  const slowest = passed.reduce((most, one) => (one.slowestMs > most.slowestMs ? one : most));
  const { slowestMs } = slowest;
  const { cpuMs, timedOut } = await belowTooSlow(engine, contenders, slowestMs, rule);
  const basis = `the slowest accepted run, of ${slowest.submission.name}, took ${formatMs(slowestMs)}`;
  notify(`No time limit is stated. Derived ${formatMs(cpuMs)}: ${basis}.`);
  return { reference, limits: { ...limits, cpuMs }, timedOut };
}

/** This machine is not the jury's, so a submission that is meant to be too slow may fit the rule's limit. */
async function belowTooSlow(
  engine: Engine,
  contenders: readonly Contender[],
  acceptedMs: number,
  rule: TimeRule,
): Promise<{ cpuMs: number; timedOut: Submission[] }> {
  const losesPoints = (result: CaseResult): boolean => fails(result) || (result.credit ?? 1) < 1;
  const timedOut: Submission[] = [];
  let cpuMs = limitByRule(acceptedMs, rule);
  for (const contender of contenders.filter(({ submission }) => mayFailByTimeAlone(submission))) {
    const results = await runUntil(engine, contender, cpuMs * TOO_SLOW_MARGIN, losesPoints);
    const loss = results.find(losesPoints);
    if (loss?.verdict === 'TLE') timedOut.push(contender.submission);
    if (!loss) cpuMs = Math.min(cpuMs, limitBetween(acceptedMs, slowestOf(results), rule) ?? cpuMs);
  }
  return { cpuMs, timedOut };
}

function mayFailByTimeAlone({ expectation: { verdicts } }: Submission): boolean {
  return verdicts.length === 0 || (verdicts[0] === 'TLE' && !verdicts.includes('AC'));
}

function fails({ verdict }: CaseResult): boolean {
  return isFailure(verdict);
}

function slowestOf(results: readonly CaseResult[]): number {
  return results.reduce((most, result) => Math.max(most, timeOf(result) ?? 0), 0);
}
