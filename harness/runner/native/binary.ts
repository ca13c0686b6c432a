import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { codeOf, messageOf, UsageError } from '../../model/errors.ts';
import { cached, cacheKey } from '../../platform/cache.ts';
import { packageRoot } from '../../platform/locations.ts';
import { throwIfDiskIsFull } from '../full-disk.ts';

const SOURCE_FOLDER = join(packageRoot, 'harness/runner/supervisor');
const FLAGS = ['-O1', '-std=gnu11', '-s', '-pipe'];

/** The folders of C that make up each back end. */
const BACK_ENDS = {
  linux: ['protocol', 'unix', 'linux'],
  posix: ['protocol', 'unix', 'posix'],
} as const;

export type BackEnd = keyof typeof BACK_ENDS;

/** Why this machine cannot have the supervisor. */
export class NoSupervisor extends Error {}

/** The one that `JUDGE_BACK_END` names, else this system's. */
export function chosenBackEnd(): BackEnd {
  const named = process.env.JUDGE_BACK_END;
  if (named && Object.hasOwn(BACK_ENDS, named)) return named as BackEnd;
  if (named)
    throw new UsageError(`JUDGE_BACK_END: expected ${Object.keys(BACK_ENDS).join(' or ')}, got "${named}".`);
  if (process.platform === 'win32') throw new NoSupervisor('the native runner needs a Unix system');
  return process.platform === 'linux' ? 'linux' : 'posix';
}

/** Every file of a back end, headers too. */
export function sourcesOf(backEnd: BackEnd): string[] {
  return BACK_ENDS[backEnd].flatMap((folder) =>
    readdirSync(join(SOURCE_FOLDER, folder)).map((name) => join(SOURCE_FOLDER, folder, name)),
  );
}

/** The supervisor's path. It is compiled on first use, and again when its source changes. */
export async function supervisorBinary(backEnd: BackEnd): Promise<string> {
  const paths = sourcesOf(backEnd);
  const units = paths.filter((path) => path.endsWith('.c'));
  const key = cacheKey(process.platform, process.arch, ...FLAGS, ...paths.map((path) => readFileSync(path)));
  const folder = await cached('supervisor', key, (draft) => compile(units, join(draft, 'supervisor')));
  return join(folder, 'supervisor');
}

async function compile(files: readonly string[], output: string): Promise<void> {
  const options = { env: { ...process.env, LC_ALL: 'C' } };
  for (const compiler of ['cc', 'gcc', 'clang']) {
    try {
      await promisify(execFile)(compiler, [...FLAGS, ...files, '-o', output], options);
      return;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') continue;
      // A full disk must not cost the user the sandbox.
      for (const folder of [dirname(output), tmpdir()]) throwIfDiskIsFull(folder, true);
      const reason = /^.*(error:|xcode-select:).*$/im.exec(messageOf(error))?.[0] ?? `${compiler} failed`;
      throw new NoSupervisor(`the native runner did not compile (${reason})`);
    }
  }
  throw new NoSupervisor(`the native runner needs a C compiler (${compilerCure()})`);
}

function compilerCure(): string {
  return process.platform === 'darwin' ? 'run `xcode-select --install`' : 'install gcc or clang';
}
