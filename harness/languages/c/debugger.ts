import { join } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import type { Debugger } from '../language.ts';
import { writeFiles } from '../sources/stage.ts';
import { onPath } from '../toolchains/search.ts';

/** gdb, stopped at the start of `main`. The debug information names the sources as they were staged. */
export const setUpDebugger: Debugger = ({ stage }, entry, { folder, stdinPath, command }) => {
  writeFiles(join(folder, 'sources'), stage.files);
  // A sanitizer that aborts leaves the debugger at the fault.
  const env = {
    ...command.env,
    ASAN_OPTIONS: 'detect_leaks=0:abort_on_error=1',
    UBSAN_OPTIONS: 'abort_on_error=1',
  };
  const advice = 'It stops at main. Then: break LINE, continue, next, print NAME, bt, quit.';
  const gdb = onPath('gdb');
  if (!gdb)
    throw new UsageError('--debugger needs gdb. Install it: `sudo apt install gdb` on Debian or Ubuntu.');
  const commands = ['directory sources', ...(stdinPath ? ['set args < stdin'] : []), 'start'];
  return { argv: [gdb, '-q', ...commands.flatMap((line) => ['-ex', line]), entry], env, advice };
};
