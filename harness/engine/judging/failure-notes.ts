import { compareOutput } from '../../checkers/built-in/compare.ts';
import { sizeOf } from '../../model/data.ts';
import { fileHints, nearMissHint } from '../../model/hints.ts';
import type { CaseResult } from '../../model/result.ts';
import { MIB } from '../../model/units.ts';
import { readAll } from '../../platform/data.ts';
import type { Evaluation } from '../pool.ts';
import type { CheckerSpec, EvaluationRequest } from '../request.ts';

/** A larger output is not compared a second time, line by line. */
const MAX_EXPLAINED_BYTES = 2 * MIB;

/** What may help with a failure, beside its first difference. */
export function failureNotes(
  request: EvaluationRequest,
  evaluation: Evaluation,
): Pick<CaseResult, 'hints' | 'differingLines'> {
  const { execution, check, output, answer, verdict } = evaluation;
  const { checker } = request.checker;
  const hints = fileHints(request, execution);
  const isCompared = answer && check?.difference && check.verdict === verdict && checker.kind === 'built-in';
  if (!isCompared || Math.max(sizeOf(output), sizeOf(answer)) > MAX_EXPLAINED_BYTES)
    return hints.length > 0 ? { hints } : {};
  const [received, expected] = [output, answer].map((data) => readAll(data).toString('latin1'));
  // Any other comparison was chosen for the problem, so the difference is a real one.
  const isDefault = ['lines', 'tokens'].includes(checker.name) && checker.tolerance === undefined;
  const nearMiss = isDefault && verdict === 'WA' && nearMissHint(received, expected);
  if (nearMiss) hints.push(nearMiss);
  const { numbers, total } = differingLines(request.checker, received, expected);
  return { differingLines: { count: numbers.length, total }, ...(hints.length > 0 && { hints }) };
}

/** Compares the lines at the same places, each pair by the problem's own comparison. The texts hold a byte a character. */
export function differingLines(
  { checker, args }: CheckerSpec,
  output: string,
  answer: string,
): { numbers: number[]; total: number } {
  const [received, expected] = [output, answer].map((text) => text.split(/\r?\n/));
  for (const lines of [received, expected]) while (lines.at(-1)?.trim() === '') lines.pop();
  const comparison =
    checker.kind === 'built-in' ? { ...checker, args } : ({ name: 'lines', args: [] } as const);
  const asData = (line: string): Buffer => Buffer.from(`${line}\n`, 'latin1');
  const total = Math.max(received.length, expected.length);
  const numbers: number[] = [];
  for (let index = 0; index < total; index++) {
    const [got, wanted] = [received[index], expected[index]];
    if (got === wanted) continue;
    if (
      got === undefined ||
      wanted === undefined ||
      compareOutput(comparison, asData(got), asData(wanted)).verdict !== 'AC'
    )
      numbers.push(index + 1);
  }
  return { numbers, total };
}
