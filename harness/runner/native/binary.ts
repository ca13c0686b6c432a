import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { cached, cacheKey } from '../../platform/cache.ts';
import { packageRoot } from '../../platform/locations.ts';

const SOURCE_FOLDER = join(packageRoot, 'harness/runner/supervisor');
const FLAGS = ['-O1', '-std=gnu11', '-s', '-pipe'];

/** Why this machine cannot have the supervisor. */
export class NoSupervisor extends Error {}

/** The supervisor's path. It is compiled on first use, and again when its source changes. */
export async function supervisorBinary(): Promise<string> {
  if (process.platform !== 'linux') throw new NoSupervisor('the native runner needs Linux');
  const names = readdirSync(SOURCE_FOLDER).filter((name) => /\.[ch]$/.test(name));
  const sources = names.map((name) => readFileSync(join(SOURCE_FOLDER, name)));
  const folder = await cached('supervisor', cacheKey(process.arch, ...FLAGS, ...sources), (draft) =>
    compile(
      names.filter((name) => name.endsWith('.c')),
      join(draft, 'supervisor'),
    ),
  );
  return join(folder, 'supervisor');
}

async function compile(files: readonly string[], output: string): Promise<void> {
  for (const compiler of ['cc', 'gcc', 'clang']) {
    const result = await execa(compiler, [...FLAGS, ...files, '-o', output], {
      cwd: SOURCE_FOLDER,
      env: { LC_ALL: 'C' },
      reject: false,
    });
    if (!result.failed) return;
    // A full disk must not cost the user the sandbox.
    if (result.stderr.includes('No space left on device')) {
      throw Object.assign(new Error('while compiling the supervisor'), { code: 'ENOSPC' });
    }
    if (result.code !== 'ENOENT') {
      const reason = result.stderr.split('\n').find((line) => /error/i.test(line)) ?? result.shortMessage;
      throw new NoSupervisor(`the native runner did not compile (${reason})`);
    }
  }
  throw new NoSupervisor('the native runner needs a C compiler (install gcc or clang)');
}
