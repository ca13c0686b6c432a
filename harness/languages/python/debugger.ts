import type { Debugger } from '../language.ts';
import { supportFile } from '../support.ts';

export const setUpDebugger: Debugger = ({ toolchain }, _entry, { stdinPath = '', command }) => ({
  argv: [toolchain.path, '-B', '-X', 'utf8', '-c', String(supportFile('python/debug.py')), stdinPath],
  env: command.env,
  advice: 'It stops at its first line. Then: break LINE, continue, next, p NAME, where, quit.',
});
