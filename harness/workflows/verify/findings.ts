import type { StrengthReport } from '../../contracts/strength-report.ts';
import type { Checked, Fault, VerifiedSolution } from '../../contracts/verify-report.ts';
import { JudgeError } from '../../model/errors.ts';

/** What the checks of one problem add to as they go, so that an error in one loses nothing of the others. */
export interface Findings {
  readonly checked: { -readonly [Kind in keyof Checked]: number };
  readonly solutions: VerifiedSolution[];
  readonly faults: Fault[];
  readonly notices: string[];
  strength?: StrengthReport;
}

export function noFindings(): Findings {
  const checked = { inputs: 0, samples: 0, generatorSizes: 0, answers: 0, variants: 0 };
  return { checked, solutions: [], faults: [], notices: [] };
}

/** `complain` resolves to what is wrong with the subject, if anything is. */
export async function faultIn(
  check: Fault['check'],
  subject: string,
  complain: () => Promise<string | undefined>,
): Promise<Fault | undefined> {
  try {
    const complaint = await complain();
    return complaint ? { check, kind: 'mismatch', message: `${subject}: ${complaint}` } : undefined;
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    return { check, kind: 'judge-error', message: `${subject}: ${error.message}` };
  }
}

/** A program that hangs would do so again on every input, so its first breakdown ends the check. */
export function note(findings: Findings, fault: Fault | undefined): 'stop' | undefined {
  if (fault) findings.faults.push(fault);
  return fault?.kind === 'judge-error' ? 'stop' : undefined;
}
