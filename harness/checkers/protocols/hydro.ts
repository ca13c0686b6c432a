import type { Check } from '../../model/check.ts';
import type { Execution } from '../../model/execution.ts';
import { briefly } from '../../platform/excerpt.ts';
import { asCredit, badScore, type ProgramProtocol, programFailure, type ScoreScale } from './protocol.ts';
import { isUncaughtError, testlib } from './testlib.ts';

/** Hydro calls a program as testlib does, but takes the verdict from the start of its stderr, not from its exit code. */
export const hydro: ProgramProtocol = { ...testlib, read };

const VERDICT = /^(?:(ok|wrong answer|wrong output format)|points (\S+)|partially correct \((\S+)\))(?:\s|$)/;
/** `score(7)` at the start of the message sets the case's points, and `status(1)` accepts it. */
const OPERATION = /^\s*(status|score)\((\d+)\)/;
const ACCEPTED_STATUS = '1';

function read(execution: Execution, { worth }: ScoreScale, role: string): Check {
  const said = execution.stderr;
  if (execution.exitCode === null || said.startsWith('FAIL ') || isUncaughtError(said)) {
    return programFailure(execution, role);
  }
  const [prefix = '', word, points, partial] = VERDICT.exec(said) ?? [];
  const score = Number(word === 'ok' ? 1 : (points ?? partial ?? 0));
  let credit = asCredit(score > 1 ? score / 100 : score);
  if (credit === undefined) return badScore(points ?? partial, role);
  let isAccepted = credit === 1;
  let message = said.slice(prefix.length);
  for (let match = OPERATION.exec(message); match; match = OPERATION.exec(message)) {
    if (match[1] === 'status') isAccepted = match[2] === ACCEPTED_STATUS;
    else if (worth) credit = Math.min(1, Number(match[2]) / worth);
    message = message.slice(match[0].length);
  }
  const verdict = isAccepted ? 'AC' : word === 'wrong output format' ? 'PE' : 'WA';
  return {
    verdict,
    ...(credit !== Number(isAccepted) && { credit }),
    message: briefly(message.trim()) || undefined,
  };
}
