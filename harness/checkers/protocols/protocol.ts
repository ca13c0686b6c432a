import type { Check } from '../../model/check.ts';
import type { Data } from '../../model/data.ts';
import { describeEnding } from '../../model/endings.ts';
import type { Execution } from '../../model/execution.ts';
import type { Problem } from '../../model/problem.ts';
import { readRange } from '../../platform/data.ts';
import { briefly } from '../../platform/excerpt.ts';
import type { RunRequest } from '../../runner/runner.ts';

/** What a protocol adds to a program's command. */
export interface ProgramCall extends Pick<RunRequest, 'stdin' | 'files' | 'collect'> {
  readonly args: readonly string[];
}

export interface CaseFiles {
  readonly input: Data;
  readonly answer: Data;
  readonly args: readonly string[];
  readonly worth?: number;
}

/** How to read a score. `worth` is the case's points, undefined where it is in no group. */
export interface ScoreScale {
  readonly checkerScore: Problem['checkerScore'];
  readonly worth?: number;
}

/** How checkers, interactors and validators of one family are called and understood. */
export interface ProgramProtocol {
  checker(files: CaseFiles, output: Data): ProgramCall;
  interactor(files: CaseFiles): ProgramCall;
  /** The file in which an interactor leaves something for the checker. */
  readonly interactorOutput?: string;
  readonly acceptingExitCodes: readonly [number] | readonly [number, number];
  readonly validExitCode: number;
  /** `role` names the program in a JE. */
  read(execution: Execution, scale: ScoreScale, role: string): Check;
}

export function programFailure(execution: Execution, role: string): Check {
  const said = briefly(execution.stderr);
  return { verdict: 'JE', message: `the ${role} failed: ${describeEnding(execution)}${said && `\n${said}`}` };
}

/** The start of a file that the program left. */
export function collectedText({ collected }: Execution, name: string): string | undefined {
  const data = collected.get(name);
  return data && readRange(data, 0, 4096).toString().trim();
}

export function badScore(score: string, role: string): Check {
  return {
    verdict: 'JE',
    message: `the ${role} gave the score "${briefly(score)}", which the case cannot earn`,
  };
}

/** A little over 1 is the rounding of a printed share. */
export function asCredit(share: number): number | undefined {
  return share >= 0 && share <= 1 + 1e-4 ? Math.min(share, 1) : undefined;
}
