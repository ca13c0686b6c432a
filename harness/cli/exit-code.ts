import type { JudgeReport } from '../contracts/report.ts';
import { isFailure } from '../model/verdict.ts';
import { EXIT } from './subcommand.ts';

/** Among `all`, a variant that fails as it declares is as it should be. */
export function exitCodeOf({ solutions }: JudgeReport, named: readonly string[]): number {
  const isAll = named.some((word) => word.toLowerCase() === 'all');
  if (solutions.some(({ verdict }) => verdict === 'JE')) return EXIT.judgeError;
  const checked = solutions.filter(({ verdict }) => verdict !== 'UNCHECKED');
  if (checked.some(({ verdict, asDeclared }) => (isAll ? !asDeclared : isFailure(verdict))))
    return EXIT.rejected;
  return checked.length === 0 ? EXIT.usage : EXIT.ok;
}
