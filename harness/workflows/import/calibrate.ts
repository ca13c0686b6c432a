import type { Engine } from '../../engine/engine.ts';
import { judgeCase } from '../../engine/judge-case.ts';
import type { Program } from '../../engine/languages.ts';
import { type CaseResult, timeOf } from '../../model/result.ts';
import { formatMs } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';
import type { Draft, Notify, Submission } from '../../workspace/import/draft.ts';
import { CEILING_MS, limitBetween, limitByRule, TOO_SLOW_MARGIN } from './time-limit.ts';

interface Contender {
  readonly submission: Submission;
  readonly program: Program;
}

interface Showing {
  readonly slowestMs: number;
  readonly failure?: CaseResult;
}

const FASTEST_FIRST = ['cpp', 'c', 'rust', 'java', 'typescript', 'javascript'];

/** Runs submissions to find a reference that passes here and, where none is stated, the time limit. */
export async function calibrate(
  engine: Engine,
  contenders: readonly Contender[],
  { limits, timeRule }: Draft,
  notify: Notify,
): Promise<Pick<Draft, 'reference' | 'limits'>> {
  const rule = limits.cpuMs ? undefined : timeRule;
  const rank = ({ program }: Contender) =>
    FASTEST_FIRST.indexOf(program.languageId) + 1 || FASTEST_FIRST.length + 1;
  const accepted = contenders.filter(({ submission }) => submission.expectation.verdicts.join() === 'AC');
  const passed: { submission: Submission; slowestMs: number }[] = [];
  for (const contender of accepted.sort((a, b) => rank(a) - rank(b))) {
    const { failure, slowestMs } = await runUntilFailure(engine, contender, rule && CEILING_MS);
    const { submission } = contender;
    if (!failure) passed.push({ submission, slowestMs });
    else {
      const why = failure.message ? `: ${failure.message.split('\n')[0]}` : '';
      notify(
        `${submission.origin} is labelled accepted, but gets ${failure.verdict} on ${failure.name}${why}`,
      );
    }
    if (!rule && !failure) break;
  }
  const reference = passed[0]?.submission;
  if (!reference && contenders.length > 0)
    notify('No accepted submission passes here, so there is no reference.');
  if (!rule || !reference) return { reference, limits };
  const slowestMs = Math.max(...passed.map((one) => one.slowestMs));
  const cpuMs = await belowTooSlow(engine, contenders, slowestMs, limitByRule(slowestMs, rule), notify);
  notify(
    `No time limit is stated. Derived ${formatMs(cpuMs)}: the slowest accepted run here took ${formatMs(slowestMs)}.`,
  );
  return { reference, limits: { ...limits, cpuMs } };
}

/** This machine is not the jury's, so a submission that is meant to be too slow may fit the rule's limit. */
async function belowTooSlow(
  engine: Engine,
  contenders: readonly Contender[],
  acceptedMs: number,
  firstLimitMs: number,
  notify: Notify,
): Promise<number> {
  let limitMs = firstLimitMs;
  for (const contender of contenders.filter(({ submission }) => mayFailByTimeAlone(submission))) {
    const { failure, slowestMs } = await runUntilFailure(engine, contender, limitMs * TOO_SLOW_MARGIN);
    if (failure) continue;
    const between = limitBetween(acceptedMs, slowestMs);
    if (between) limitMs = Math.min(limitMs, between);
    else if (contender.submission.expectation.verdicts.length > 0) {
      notify(
        `${contender.submission.origin} is meant to be too slow, but takes only ${formatMs(slowestMs)} here.`,
      );
    }
  }
  return limitMs;
}

function mayFailByTimeAlone({ expectation: { verdicts } }: Submission): boolean {
  return verdicts.length === 0 || (verdicts[0] === 'TLE' && !verdicts.includes('AC'));
}

async function runUntilFailure(
  engine: Engine,
  { submission, program }: Contender,
  cpuMs?: number,
): Promise<Showing> {
  const { id, cases } = engine.problem;
  const label = `${id}: running ${submission.name}`;
  let showing: Showing = { slowestMs: 0 };
  let done = 0;
  await engine.each({
    items: cpuMs ? cases.map((test) => ({ ...test, limits: { ...test.limits, cpuMs } })) : cases,
    work: (testCase, job) => judgeCase(job, { program, testCase, isReference: true }),
    take(result) {
      const failure = isFailure(result.verdict) ? result : undefined;
      showing = { slowestMs: Math.max(showing.slowestMs, timeOf(result) ?? 0), failure };
      engine.settings.emit({ type: 'progress', label, done: ++done, total: cases.length });
      return failure && 'stop';
    },
  });
  engine.signal.throwIfAborted();
  return showing;
}
