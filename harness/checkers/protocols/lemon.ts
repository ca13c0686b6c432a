import type { Check } from '../../model/check.ts';
import type { Execution } from '../../model/execution.ts';
import { briefly } from '../../platform/excerpt.ts';
import {
  asCredit,
  badScore,
  collectedText,
  type ProgramProtocol,
  programFailure,
  type ScoreScale,
} from './protocol.ts';
import { testlib } from './testlib.ts';

/** For a case that is worth nothing, or is in no group. */
const DEFAULT_WORTH = 100;

/** Lemon's checker is told the case's points, and writes the score and a message to files. The rest is as in testlib. */
export const lemon: ProgramProtocol = {
  ...testlib,
  checker: ({ input, answer, worth }, output) => ({
    args: ['input', 'output', 'answer', String(worth || DEFAULT_WORTH), 'score', 'message'],
    files: { input, output, answer },
    collect: ['score', 'message'],
  }),
  read: (execution, scale, role) => (role === 'checker' ? read : testlib.read)(execution, scale, role),
};

function read(execution: Execution, { worth }: ScoreScale, role: string): Check {
  const score = collectedText(execution, 'score');
  if (execution.exitCode !== 0 || !score) return programFailure(execution, role);
  const credit = asCredit(Number(score) / (worth || DEFAULT_WORTH));
  if (credit === undefined) return badScore(score, role);
  const message = briefly(collectedText(execution, 'message') ?? '') || undefined;
  return { verdict: credit === 1 ? 'AC' : 'WA', credit, message };
}
