import type { Command } from 'commander';
import { showLines } from '../../report/terminal/show-view.ts';
import { showProblem } from '../../workflows/practice/show.ts';
import { addExamples, addJsonFlag, addRootFlag, type PlaceFlags, wholeNumber } from '../flags.ts';
import { type Context, EXIT } from '../subcommand.ts';

interface ShowFlags extends PlaceFlags {
  readonly hint?: number;
  readonly hints?: boolean;
}

export function declare(command: Command): void {
  command
    .summary("show a problem's statement and samples")
    .description("Show a problem's statement and samples. Hints stay hidden until you ask.")
    .argument('<problem>', 'an id, or a folder')
    .option('--hint <n>', 'also the hints up to this one', wholeNumber(1))
    .option('--hints', 'also every hint');
  addRootFlag(addJsonFlag(command));
  addExamples(
    command,
    ['show poj2286', 'Read the statement'],
    ['show poj2286 --hint 1', 'Give away only the first hint'],
  );
}

export async function run([problem]: readonly string[], flags: ShowFlags, context: Context): Promise<number> {
  const { cwd, screen, commandLine } = context;
  const hints = flags.hints ? Infinity : (flags.hint ?? 0);
  const shown = showProblem({ cwd, root: flags.root, problem, hints });
  screen.print(...showLines(screen, shown, (...args) => commandLine('show', problem, ...args)));
  if (hints > 0 && shown.hintCount === 0) screen.notice(`${shown.problem} has no hints.`);
  context.json(shown);
  return EXIT.ok;
}
