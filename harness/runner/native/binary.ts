import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { codeOf, messageOf, UsageError } from '../../model/errors.ts';
import { cached, cacheKey } from '../../platform/cache.ts';
import { packageRoot } from '../../platform/locations.ts';
import { throwIfDiskIsFull } from '../full-disk.ts';

const SOURCE_FOLDER = join(packageRoot, 'harness/runner/supervisor');
const IS_WINDOWS = process.platform === 'win32';
const BINARY = IS_WINDOWS ? 'supervisor.exe' : 'supervisor';
/** Windows' own `printf` has no `%lld`, and MinGW's DLLs may be off PATH. */
const WINDOWS_FLAGS = ['-D__USE_MINGW_ANSI_STDIO=1', '-static', '-lpsapi'];
const FLAGS = ['-O1', '-std=gnu11', '-s', '-pipe', ...(IS_WINDOWS ? WINDOWS_FLAGS : [])];

/** The folders of C that make up each back end. */
const BACK_ENDS = {
  linux: ['protocol', 'unix', 'linux'],
  posix: ['protocol', 'unix', 'posix'],
  windows: ['protocol', 'windows'],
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
  if (process.platform === 'win32') return 'windows';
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
  const folder = await cached('supervisor', key, (draft) => compile(units, join(draft, BINARY)));
  return join(folder, BINARY);
}

async function compile(files: readonly string[], output: string): Promise<void> {
  // MinGW cannot open a path with a character that the system's code page lacks, so it is given relative ones.
  const options = { cwd: SOURCE_FOLDER, env: { ...process.env, LC_ALL: 'C' } };
  const sources = files.map((file) => relative(SOURCE_FOLDER, file));
  for (const compiler of ['cc', 'gcc', 'clang']) {
    try {
      await promisify(execFile)(compiler, [...sources, ...FLAGS, '-o', output], options);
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
  if (IS_WINDOWS) return 'install MinGW-w64, and put its bin folder on PATH';
  return process.platform === 'darwin' ? 'run `xcode-select --install`' : 'install gcc or clang';
}
