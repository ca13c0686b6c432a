import type { SolutionReport } from '../../contracts/report.ts';
import type { Fault } from '../../contracts/verify-report.ts';
import type { Engine } from '../../engine/engine.ts';
import { describeExpectation } from '../../model/expectation.ts';
import type { Solution } from '../../model/problem.ts';
import { isFailure } from '../../model/verdict.ts';
import type { Findings } from './findings.ts';
import { excuseFor } from './imported.ts';

/** `canAnswer` is false when there is a reference that cannot be run. */
export async function checkSolutions(
  engine: Engine,
  solutions: readonly Solution[],
  canAnswer: boolean,
  findings: Findings,
): Promise<void> {
  const { reference, interactor, cases } = engine.problem;
  const isReferenceSound = canAnswer && (!reference || (await checkReference(engine, reference, findings)));
  const variants = solutions.filter(({ isReference }) => !isReference);
  if (isReferenceSound || interactor || cases.every(({ answer }) => answer)) {
    await checkVariants(engine, variants, findings);
  } else if (variants.length > 0) {
    findings.notices.push('The variants are not checked, since they need answers from the reference.');
  }
}

/** Resolves to whether it can be trusted to supply the answers that the cases lack. */
async function checkReference(engine: Engine, reference: Solution, findings: Findings): Promise<boolean> {
  const { checker, cases } = engine.problem;
  const [report] = await judged(engine, [reference], false);
  if (!report) return false;
  const unchecked = new Set(
    report.cases.filter((one) => one.verdict === 'UNCHECKED').map(({ name }) => name),
  );
  const unanswered = cases.filter(({ name }) => unchecked.has(name));
  // A checker program can still tell whether the reference's own answers keep the problem's rules.
  const [againstItself] =
    checker.kind === 'programs' && unanswered.length > 0
      ? await judged(engine, [{ ...reference, isReference: false }], false, unanswered)
      : [];
  const results = [...report.cases, ...(againstItself?.cases ?? [])];
  const failures = results.filter(({ verdict }) => isFailure(verdict));
  findings.checked.answers += results.filter(({ verdict }) => verdict === 'AC').length + failures.length;
  record(findings, { ...report, verdict: failures[0]?.verdict ?? report.verdict });
  for (const result of failures) {
    const message = `the reference gets ${result.verdict} on case ${result.name}`;
    findings.faults.push({ check: 'reference', kind: kindOf(result), message, case: result });
  }
  const failed = new Set(failures.map(({ name }) => name));
  return cases.every(({ name, answer }) => answer || !failed.has(name));
}

/** A verdict is that of the first failing case, so the rest are run only for a declared score, or a verdict "on some case". */
async function checkVariants(
  engine: Engine,
  variants: readonly Solution[],
  findings: Findings,
): Promise<void> {
  const scored = variants.filter(({ expectation }) => expectation?.score);
  const plain = variants.filter((variant) => !scored.includes(variant));
  const bailed = await judged(engine, plain, true);
  const unsettled = bailed.filter(
    ({ expected, asDeclared, verdict }) => expected?.onSomeCase && !asDeclared && isFailure(verdict),
  );
  const inFull = [...scored, ...plain.filter(({ name }) => unsettled.some((report) => report.name === name))];
  const reports = [
    ...bailed
      .filter((report) => !unsettled.includes(report))
      .map((report) => (isFailure(report.verdict) ? { ...report, score: null } : report)),
    ...(await judged(engine, inFull, false)),
  ];
  for (const report of reports) {
    const { name, unavailable, verdict, message, asDeclared } = report;
    const variant = variants.find((one) => one.name === name);
    const excuse = unavailable
      ? message
      : !asDeclared && variant && (await excuseFor(engine, variant, report));
    if (excuse) findings.notices.push(`${name} is not checked: ${excuse}`);
    else if (verdict === 'UNCHECKED') findings.notices.push(`${name} is not checked: no case has an answer.`);
    else {
      findings.checked.variants++;
      record(findings, report);
      if (!asDeclared) findings.faults.push(variantFault(report));
    }
  }
}

function variantFault(report: SolutionReport): Fault {
  const { name, expected, verdict, score, message, cases } = report;
  const failure = cases.find((result) => isFailure(result.verdict));
  const got = `${verdict}${failure ? ` on case ${failure.name}` : ''}`;
  const scored = expected?.score ? `, with ${score === null ? 'no score' : `score ${score}`}` : '';
  const wanted = expected
    ? `it declares ${describeExpectation(expected)}`
    : 'with no "expect:" it must be AC';
  return {
    check: 'variant',
    kind: kindOf(report),
    message: `${name} gets ${got}${scored}, but ${wanted}${message ? `\n${message.trimEnd()}` : ''}`,
    ...(failure && { case: failure }),
  };
}

async function judged(
  engine: Engine,
  solutions: readonly Solution[],
  bail: boolean,
  cases = engine.problem.cases,
): Promise<readonly SolutionReport[]> {
  return (await engine.judgeSolutions({ solutions, cases, bail })).solutions;
}

function record(findings: Findings, { name, expected, verdict, score, limitShare }: SolutionReport): void {
  findings.solutions.push({ name, ...(expected && { expected }), verdict, score, limitShare });
}

function kindOf({ verdict }: Pick<SolutionReport, 'verdict'>): Fault['kind'] {
  return verdict === 'JE' ? 'judge-error' : 'mismatch';
}
