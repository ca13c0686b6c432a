import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { codeOf, messageOf } from '../../model/errors.ts';
import { cached, cacheKey } from '../../platform/cache.ts';
import { packageRoot } from '../../platform/locations.ts';

const SOURCE_FOLDER = join(packageRoot, 'harness/runner/supervisor');
const FLAGS = ['-O1', '-std=gnu11', '-s', '-pipe'];

/** The folders of C that make up each back end. */
const BACK_ENDS = {
  linux: ['protocol', 'unix', 'linux'],
} as const;

/** Why this machine cannot have the supervisor. */
export class NoSupervisor extends Error {}

/** The supervisor's path. It is compiled on first use, and again when its source changes. */
export async function supervisorBinary(): Promise<string> {
  if (process.platform !== 'linux') throw new NoSupervisor('the native runner needs Linux');
  const names = BACK_ENDS.linux.flatMap((folder) =>
    readdirSync(join(SOURCE_FOLDER, folder)).map((name) => `${folder}/${name}`),
  );
  const sources = names.map((name) => readFileSync(join(SOURCE_FOLDER, name)));
  const units = names.filter((name) => name.endsWith('.c'));
  const key = cacheKey(process.arch, ...FLAGS, ...sources);
  const folder = await cached('supervisor', key, (draft) => compile(units, join(draft, 'supervisor')));
  return join(folder, 'supervisor');
}

async function compile(files: readonly string[], output: string): Promise<void> {
  const options = { cwd: SOURCE_FOLDER, env: { ...process.env, LC_ALL: 'C' } };
  for (const compiler of ['cc', 'gcc', 'clang']) {
    try {
      await promisify(execFile)(compiler, [...FLAGS, ...files, '-o', output], options);
      return;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') continue;
      // A full disk must not cost the user the sandbox.
      if (messageOf(error).includes('No space left on device')) {
        throw Object.assign(new Error('while compiling the supervisor'), { code: 'ENOSPC' });
      }
      const reason = /^.*error.*$/im.exec(messageOf(error))?.[0] ?? `${compiler} failed`;
      throw new NoSupervisor(`the native runner did not compile (${reason})`);
    }
  }
  throw new NoSupervisor('the native runner needs a C compiler (install gcc or clang)');
}
