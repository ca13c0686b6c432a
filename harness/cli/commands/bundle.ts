import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../../model/errors.ts';
import { formatBytes } from '../../model/units.ts';
import { visible, visibleLines } from '../../report/visible.ts';
import { bundleSolution } from '../../workflows/practice/bundle.ts';
import { addExamples, addRootFlag, type PlaceFlags } from '../flags.ts';
import { type Context, EXIT } from '../subcommand.ts';

interface BundleFlags extends PlaceFlags {
  readonly output?: string;
}

/** By this line a bundle may be overwritten, and the user's own work may not. */
const HEADER = '// Made by "judge bundle". Edit the source, not this file.\n';

export function declare(command: Command): void {
  command
    .summary('make one JavaScript file to paste into an online judge')
    .description('Print a TypeScript or JavaScript solution and its imports as one readable JavaScript file.')
    .argument('<problem>', 'an id, or a folder')
    .argument('<solution>', 'a variant, a file or "reference"')
    .option('-o, --output <file>', 'write it to this file instead');
  addRootFlag(command);
  addExamples(
    command,
    ['bundle p1379 a-star', 'Print it'],
    ['bundle p1379 mine.ts -o submit.js', 'Write it to a file, which you can judge as well'],
  );
}

export async function run(
  [problem, solution]: readonly string[],
  { root, output }: BundleFlags,
  { cwd, screen, commandLine }: Context,
): Promise<number> {
  const script = (await bundleSolution({ cwd, root, problem, solution })).replace(/^#!.*\n/, '');
  if (output === undefined) {
    // A pipe or a file must get the very text; only a terminal needs guarding.
    screen.print(...(process.stdout.isTTY ? visibleLines(script.trimEnd()) : [script.trimEnd()]));
    return EXIT.ok;
  }
  const path = resolve(cwd, output);
  if (existsSync(path) && !(statSync(path).isFile() && readFileSync(path, 'utf8').startsWith(HEADER)))
    throw new UsageError(`${output} exists, and is not an earlier bundle. Remove it, or give another name.`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, HEADER + script);
  screen.print(
    `Wrote ${visible(output)} (${formatBytes(Buffer.byteLength(HEADER + script))}).`,
    `Judge it:  ${commandLine(problem, output)}`,
  );
  return EXIT.ok;
}
