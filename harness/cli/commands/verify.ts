import type { Command } from 'commander';
import { type VerifyReport, wasChecked } from '../../contracts/verify-report.ts';
import { verifySummaryLines, verifyView } from '../../report/terminal/verify-view.ts';
import { verify } from '../../workflows/verify/verify.ts';
import {
  addExamples,
  addJsonFlag,
  addLimitFlags,
  addRunnerFlags,
  type RunFlags,
  runOptions,
} from '../flags.ts';
import { type Context, EXIT } from '../subcommand.ts';

export function declare(command: Command): void {
  command
    .summary('check the problems themselves, and every declared verdict')
    .description(
      "Check that every input is valid, the statement's samples match the cases, the generator works, " +
        'the reference passes, and every variant gets the verdict and score that it declares.',
    )
    .argument('[problem...]', "ids or folders (default: all of the workspace's own)");
  for (const add of [addLimitFlags, addJsonFlag, addRunnerFlags]) add(command);
  addExamples(command, ['verify', 'Check every problem'], ['verify p1379 poj2286', 'Check these two']);
}

export async function run(problems: readonly string[], flags: RunFlags, context: Context): Promise<number> {
  const { screen } = context;
  const report = await verify({ ...runOptions(flags, context), problems, onEvent: verifyView(screen) });
  screen.print(...verifySummaryLines(screen, report));
  context.json(report);
  return exitCodeOf(report);
}

function exitCodeOf({ problems }: VerifyReport): number {
  const kinds = new Set(problems.flatMap(({ faults }) => faults.map(({ kind }) => kind)));
  if (kinds.has('judge-error')) return EXIT.judgeError;
  if (kinds.has('unreadable')) return EXIT.usage;
  if (kinds.has('mismatch')) return EXIT.rejected;
  return problems.some(wasChecked) ? EXIT.ok : EXIT.usage;
}
