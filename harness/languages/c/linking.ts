import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, cacheKey } from '../../platform/cache.ts';
import { runCompiler } from '../compiler.ts';
import { isRefusal } from '../errors.ts';
import type { BuildJob } from '../language.ts';
import { supportFile } from '../support.ts';
import { isClang, isCpp } from './flags.ts';

/** Best first. A static program starts in half the time, and gold links it in half the time. */
const LINK_MODES = [['-static', '-fuse-ld=gold'], ['-static'], []];
const WRAP = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc';
const WINDOWS_STACK = '-Wl,--stack,268435456';
const MACOS_STACK = '-Wl,-stack_size,0x10000000';

export interface Linking {
  readonly flags: readonly string[];
  readonly readable: readonly string[];
}

export function linkingIdentity(): (string | Buffer)[] {
  return [JSON.stringify([LINK_MODES, WRAP, WINDOWS_STACK, MACOS_STACK]), supportFile('c/crash-notes.c')];
}

export async function linking(job: BuildJob): Promise<Linking> {
  // These systems take the stack's size from the program, not from whoever starts it.
  if (process.platform === 'win32') return { flags: isClang(job) ? [] : [WINDOWS_STACK], readable: [] };
  if (process.platform === 'darwin') return { flags: [MACOS_STACK], readable: [] };
  // Sanitizers need the shared C library, and watch allocations and faults themselves.
  const isSanitized = job.debug || job.language.flags?.some((flag) => flag.startsWith('-fsanitize'));
  if (process.platform !== 'linux' || isSanitized) return { flags: ['-lm'], readable: [] };
  const key = cacheKey(
    JSON.stringify([job.toolchain, job.language.flags, job.language.env]),
    ...linkingIdentity(),
  );
  const folder = await cached('linking', key, (draft) => prepare(job, draft));
  const mode: string[] = JSON.parse(readFileSync(join(folder, 'mode.json'), 'utf8'));
  return { flags: [...mode, ...commonFlags(folder)], readable: [folder] };
}

function commonFlags(folder: string): string[] {
  return ['-x', 'none', join(folder, 'crash-notes.o'), WRAP, '-lm'];
}

/** Compiles the crash notes, and finds the best mode that this toolchain can really link in. */
async function prepare(job: BuildJob, folder: string): Promise<void> {
  const files = new Map([
    ['crash-notes.c', supportFile('c/crash-notes.c')],
    ['empty', Buffer.from('int main(void) { return 0; }\n')],
  ]);
  const flags = job.language.flags ?? [];
  const call = (...args: string[]) =>
    runCompiler(job, { argv: [job.toolchain.path, ...args], folder, files });
  const machine = flags.filter((flag) => /^-m(32|64|x32)$/.test(flag));
  await call(
    ...machine,
    '-O2',
    '-fPIC',
    '-c',
    '-x',
    'c',
    'crash-notes.c',
    '-o',
    join(folder, 'crash-notes.o'),
  );
  for (const mode of LINK_MODES) {
    try {
      if (mode.length > 0)
        await call(
          '-x',
          isCpp(job) ? 'c++' : 'c',
          'empty',
          ...flags,
          ...mode,
          ...commonFlags(folder),
          '-o',
          'trial',
        );
      return writeFileSync(join(folder, 'mode.json'), JSON.stringify(mode));
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
}
