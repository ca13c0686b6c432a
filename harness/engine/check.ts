import { compareOutput } from '../checkers/built-in/compare.ts';
import { differenceAt } from '../checkers/difference.ts';
import { PROTOCOLS } from '../checkers/protocols/index.ts';
import { type KitFinding, readKitFinding } from '../checkers/protocols/kit.ts';
import type { CaseFiles, Scale } from '../checkers/protocols/protocol.ts';
import type { Check } from '../model/check.ts';
import type { Data } from '../model/data.ts';
import type { Case, Checker, ProblemProgram } from '../model/problem.ts';
import { worthOf } from '../model/scoring.ts';
import type { Job } from './job.ts';
import { callKit, runProblemProgram } from './problem-programs.ts';

/** What an output is checked against. */
export interface Standard extends CaseFiles {
  readonly scale: Scale;
}

export function standardOf({ problem }: Job, testCase: Case, input: Data, answer: Data): Standard {
  const scale = { checkerScore: problem.checkerScore, worth: () => worthOf(problem, testCase) };
  return { input, answer, args: testCase.checkerArgs ?? problem.checkerArgs, scale };
}

/** With checker programs, the output must be one that outlasts their runs. */
export async function checkOutput(job: Job, standard: Standard, output: Data): Promise<Check> {
  const { checker } = job.problem;
  if (checker.kind === 'built-in') return compare(checker, standard, output);
  let check: Check = { verdict: 'AC' };
  for (const program of checker.programs) {
    check = { ...check, ...(await ask(job, program, standard, output)) };
    if (check.verdict !== 'AC') break;
  }
  return check;
}

function compare(checker: Checker & { kind: 'built-in' }, { answer, args }: Standard, output: Data): Check {
  const comparison = compareOutput({ ...checker, args }, output, answer);
  if (comparison.verdict === 'AC') return comparison;
  const { verdict, reason, at } = comparison;
  if (!at) return { verdict, message: reason };
  const difference = differenceAt(output, at.outputOffset, answer, at.answerOffset);
  const message = `line ${difference.line}: ${reason ?? (verdict === 'PE' ? 'the spacing differs' : 'the output differs')}`;
  return { verdict, message, difference, at: { answerOffset: at.answerOffset } };
}

async function ask(job: Job, program: ProblemProgram, standard: Standard, output: Data): Promise<Check> {
  if (program.protocol === 'kit') {
    return readKitFinding(
      (await callKit(job, program, 'checker', [standard.input, output, standard.answer])) as KitFinding,
    );
  }
  const protocol = PROTOCOLS[program.protocol];
  const execution = await runProblemProgram(job, program, protocol.checker(standard, output));
  return protocol.read(execution, standard.scale, 'checker');
}
