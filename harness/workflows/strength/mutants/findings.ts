import type { MutantTotals, StrengthFinding } from '../../../contracts/strength-report.ts';
import { canGenerate } from '../../../model/problem.ts';
import type { StrengthContext } from '../context.ts';
import type { MutantOptions } from './mutation-test.ts';

/**
 * A finding for each survivor that stress shows to be wrong, unless a saved case now kills it. If the problem gives
 * stress no inputs, nothing speaks for any survivor, so each is a finding.
 */
export function mutantFindings(
  context: StrengthContext,
  { survivors }: MutantTotals,
  options: MutantOptions,
): StrengthFinding[] {
  const hasInputs = canGenerate(context.engine.problem);
  const reported = hasInputs
    ? survivors.filter(({ status, killedBy }) => status === 'wrong' && !killedBy)
    : survivors;
  const [sequel, command] = hasInputs
    ? ['though stress shows that to be wrong', fixCommand(context, options)]
    : ['and there is no format or generator to stress it with', context.command('format')];
  return reported.map((mutant) => {
    const { file, line, before, after } = mutant;
    const message = `${file}:${line}: every case passes with \`${after}\` for \`${before}\`, ${sequel}.`;
    return { code: 'surviving-mutant', message, command, mutant };
  });
}

/** The flags that decide which mutants and inputs are tried stay as they were. */
function fixCommand({ command }: StrengthContext, { budgetMs, runs, seed }: MutantOptions): string {
  const flags = { '--budget': budgetMs && `${budgetMs / 1000}s`, '--runs': runs, '--seed': seed };
  const kept = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [flag, `${value}`],
  );
  return command('verify', '--strength', '--fix', ...kept);
}
