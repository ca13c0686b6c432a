import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { packageRoot } from '../platform/locations.ts';

export const JUDGE = join(packageRoot, 'harness/launch/judge.cjs');

/** Runs the real command in `cwd`. It never rejects: look at `exitCode`. */
export function judgeIn(cwd: string, args: string[], options: Options = {}) {
  const env = {
    NODE_EXTRA_CA_CERTS: undefined,
    FORCE_COLOR: undefined,
    npm_lifecycle_event: undefined,
    ...options.env,
  };
  const stdin = options.input === undefined ? { stdin: 'ignore' as const } : {};
  return execa(process.execPath, [JUDGE, ...args], { cwd, reject: false, ...stdin, ...options, env });
}

/** The same with `--json`, parsed. */
export async function judgeJson(cwd: string, args: string[], options: Options = {}) {
  const { stdout, stderr, exitCode } = await judgeIn(cwd, [...args, '--json'], options);
  return { json: JSON.parse(String(stdout)), stderr: String(stderr), exitCode };
}
