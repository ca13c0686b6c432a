import { CommanderError } from 'commander';
import { codeOf, UnknownProblem, UsageError } from '../model/errors.ts';
import { nearest } from '../model/suggest.ts';
import { commandLineFor } from '../report/terminal/command-line.ts';
import { visibleLines } from '../report/visible.ts';
import { COMMANDS } from './commands.ts';
import { createContext, printJson } from './context.ts';
import { failureOf } from './failure.ts';
import { isThroughNpm, refuseSwallowedFlags } from './npm.ts';
import { invocationOf } from './program.ts';
import { EXIT } from './subcommand.ts';

/** How long a command gets to stop by itself after Ctrl-C. The supervisor ends its runs when this process goes. */
const GRACE_MS = 800;

/** Runs the command line and sets the exit code. */
export async function main(argv: readonly string[] = process.argv.slice(2)): Promise<{ hasWorked: boolean }> {
  const stop = stopOnSignals();
  let name = '';
  let exitCode: number;
  try {
    const { subcommand, command, args } = await invocationOf(argv);
    name = command.name();
    if (isThroughNpm(process.env)) refuseSwallowedFlags(command, argv, process.env);
    command.parse(args, { from: 'user' });
    const context = createContext(command.opts(), stop);
    exitCode = await subcommand
      .run(command.args, command.opts() as never, context)
      .finally(() => context.screen.status());
  } catch (error) {
    const isHelp = error instanceof CommanderError && error.exitCode === 0;
    exitCode = isHelp || stop.aborted ? EXIT.ok : report(error, argv, name);
  }
  process.exitCode = stop.aborted ? stop.reason : exitCode;
  return { hasWorked: exitCode <= EXIT.rejected && !argv.includes('--help') };
}

function report(error: unknown, argv: readonly string[], name: string): number {
  const help = [isThroughNpm(process.env) ? 'npm run judge --' : 'judge', name, '--help']
    .filter(Boolean)
    .join(' ');
  const { exitCode, message } = failureOf(mistypedCommand(error, argv, name) ?? error, help);
  if (argv.includes('--json')) printJson({ schemaVersion: 1, error: { exitCode, message } });
  process.stderr.write(`Error: ${visibleLines(message).join('\n')}\n`);
  return exitCode;
}

/** A first word that is no command has been taken for a problem. */
function mistypedCommand(error: unknown, argv: readonly string[], name: string): UsageError | undefined {
  if (!(error instanceof UnknownProblem) || name !== 'run' || argv.includes('run')) return undefined;
  const meant = nearest(error.typed, Object.keys(COMMANDS));
  if (!meant) return undefined;
  const typed = commandLineFor(isThroughNpm(process.env), [])(...argv.with(argv.indexOf(error.typed), meant));
  return new UsageError(`There is no command or problem "${error.typed}". Did you mean this?\n\n  ${typed}`);
}

/** The signal's reason is the exit code. */
function stopOnSignals(): AbortSignal {
  const controller = new AbortController();
  const stop = (exitCode: number): void => {
    if (controller.signal.aborted) return;
    process.exitCode = exitCode;
    controller.abort(exitCode);
    setTimeout(() => process.exit(exitCode), GRACE_MS).unref();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop(EXIT.interrupted));
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    if (!controller.signal.aborted) stop(codeOf(error) === 'EPIPE' ? EXIT.closedPipe : report(error, [], ''));
  });
  return controller.signal;
}
