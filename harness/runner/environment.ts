import type { Command } from './runner.ts';

const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';
/** Windows cannot load its own libraries without it. */
const { SystemRoot } = process.env;

/** Nothing of the user's environment is passed on: NODE_EXTRA_CA_CERTS alone doubles the start of Node. */
export function cleanEnvironment(command: Command): Record<string, string> {
  const path = process.platform === 'linux' ? SYSTEM_PATH : (process.env.PATH ?? SYSTEM_PATH);
  return { PATH: path, LANG: 'C.UTF-8', ...(SystemRoot && { SystemRoot }), ...command.env };
}
