import type { Command, Option } from 'commander';
import { UsageError } from '../model/errors.ts';
import { shellWord } from '../platform/shell-words.ts';
import { commandLineFor } from '../report/terminal/command-line.ts';

type Environment = NodeJS.ProcessEnv;

/** What tells these flags' values from a solution's name. */
const LOOKS: Readonly<Record<string, RegExp | undefined>> = {
  '--html': /\.html?$/i,
  '--case': /^[^.]*$/,
  '--root': /^\.+$|\/[^.]*$/,
};

export function isThroughNpm(env: Environment): boolean {
  return env.npm_lifecycle_event === 'judge' && env.npm_command !== 'exec' && env.INIT_CWD !== undefined;
}

/** Where the user typed the command. npm runs a script in the package's folder. */
export function userFolder(env: Environment): string {
  return (isThroughNpm(env) && env.INIT_CWD) || process.cwd();
}

/**
 * npm keeps the flags that come before `--`, and passes their values on as if they were arguments. It leaves
 * a variable for each, from which the command that was meant can be put together again.
 */
export function refuseSwallowedFlags(command: Command, args: readonly string[], env: Environment): void {
  const swallowed = Object.entries(env).flatMap(([name, value = '']) => {
    // To npm, -c is short for --call.
    const flag = name
      .replace(/^npm_config_/, '--')
      .replaceAll('_', '-')
      .replace(/^--call$/, '--case');
    const option = command.options.find(
      ({ long }) => long === flag && !args.some((arg) => arg.startsWith(flag)),
    );
    // `jobs=max` in an .npmrc is meant for native add-ons.
    return option && value !== '' && value !== 'max'
      ? value.split('\n\n').map((value) => ({ option, value }))
      : [];
  });
  if (swallowed.length === 0) return;
  const rest = [...args];
  const flags = swallowed.reverse().map(({ option, value }) => restore(option, value, rest));
  // To npm, -j is short for --json. A number that nothing else has taken shows that it meant --jobs.
  const json = flags.findIndex(([flag]) => flag === '--json');
  const count = rest.findLastIndex((argument, place) => place > 0 && /^\d+$/.test(argument));
  if (json >= 0 && count >= 0 && command.options.some(({ short }) => short === '-j'))
    flags[json] = ['--jobs', ...rest.splice(count, 1)];
  const names = [...new Set(flags.map(([flag]) => flag).reverse())].join(' and ');
  throw new UsageError(
    `npm kept ${names} for itself. Put ${shellWord('--')} before the arguments:\n\n  ${commandLineFor(true, [])(...rest, ...flags.reverse().flat())}`,
  );
}

/** Takes the flag's value out of `rest`: the last argument that looks like one, or that it accepts, or a bare number. */
function restore(option: Option, value: string, rest: string[]): string[] {
  const flag = option.long ?? '';
  if (!option.required) return [flag];
  if (value !== 'true') return [flag, value];
  const look = LOOKS[flag];
  const index = [
    rest.findLastIndex((argument, place) => (place > 0 || flag !== '--case') && look?.test(argument)),
    rest.findLastIndex((argument, place) => place > 0 && accepts(option, argument)),
    rest.findLastIndex((argument, place) => place > 0 && /^[\d.]+$/.test(argument)),
  ].find((place) => place >= 0);
  return [flag, ...(index === undefined ? [] : rest.splice(index, 1))];
}

function accepts(option: Option, argument: string): boolean {
  try {
    option.parseArg?.(argument, undefined);
    return true;
  } catch {
    return false;
  }
}
