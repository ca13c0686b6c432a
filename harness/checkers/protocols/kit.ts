import type { Check } from '../../model/check.ts';
import { briefly } from '../../platform/excerpt.ts';
import { icpc } from './icpc.ts';
import { asCredit, badScore, type ProgramProtocol } from './protocol.ts';

/** `Fault` of the kit, which the harness does not import. */
export interface KitFault {
  readonly line: number;
  readonly column: number;
  readonly reason: string;
}

/** What a kit checker's `call` returns. */
export interface KitFinding {
  readonly fault?: KitFault;
  readonly credit?: { readonly score?: number; readonly message?: string };
}

export function readKitFinding({ fault, credit: given }: KitFinding): Check {
  if (fault) {
    const message = briefly(`output line ${fault.line}: ${fault.reason}`);
    return { verdict: 'WA', message, at: { outputLine: fault.line } };
  }
  const message = given?.message && briefly(given.message);
  if (given?.score === undefined) return { verdict: 'AC', message };
  const credit = asCredit(given.score);
  return credit === undefined
    ? badScore(`${given.score}`, 'checker')
    : partialIsWrong({ verdict: 'AC', credit, message });
}

/** A kit interactor is a process that speaks the ICPC protocol, but scores as a kit checker does. */
export const kitInteraction: ProgramProtocol = {
  ...icpc,
  read: (...args) => partialIsWrong(icpc.read(...args)),
};

function partialIsWrong(check: Check): Check {
  return check.verdict === 'AC' && (check.credit ?? 1) < 1 ? { ...check, verdict: 'WA' } : check;
}
