import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { execa } from 'execa';

const PREFIX = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'practice-judge-ci/wine');
export const DRIVE_C: string = join(PREFIX, 'drive_c');
export const PROGRAMS: string = join(DRIVE_C, 'programs');
export const CHECKOUT: string = join(DRIVE_C, '练习 judge');

/** A Chinese Windows, whose code page lets MinGW open Chinese names. Python is off PATH, where only `py` finds it. */
export const WINE_ENV = {
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml,winedbg.exe=',
  WINEPATH: 'C:\\programs\\node;C:\\programs\\mingw\\Library\\mingw-w64\\bin',
  LC_ALL: 'zh_CN.UTF-8',
  LOCPATH: join(PREFIX, 'locales'),
  HOME: PREFIX,
  PATH: process.env.PATH,
  NO_COLOR: '1',
};

/** Wine would escape the quotes of an argument, so the line goes through a variable, and Node hands it to cmd.exe. */
const RUN_LINE = String.raw`process.env.LOCALAPPDATA = 'C:\\cache';
  process.exitCode = child_process.spawnSync(process.env.LINE, { shell: true, stdio: 'inherit' }).status;`;

export interface Ended {
  readonly exitCode: number | undefined;
  readonly stdout: string;
  readonly all: string;
}

export function windowsPath(path: string): string {
  return `C:\\${relative(DRIVE_C, path).replaceAll('/', '\\')}`;
}

/** Runs a line in cmd.exe. Its streams are files, since node.exe cannot use a Unix pipe as one of its own. */
export async function windows(cwd: string, line: string, input = ''): Promise<Ended> {
  const folder = mkdtempSync(join(tmpdir(), 'judge-wine-'));
  const [stdin, stdout, stderr] = ['stdin', 'stdout', 'stderr'].map((name) => join(folder, name));
  writeFileSync(stdin, input);
  const fds = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];
  try {
    const env = { ...WINE_ENV, LINE: line };
    const options = { cwd, env, extendEnv: false, reject: false, timeout: 600_000, stdio: fds as never };
    const { exitCode } = await execa('wine', ['node', '-e', RUN_LINE], options);
    const [out, errors] = [stdout, stderr].map((path) => readFileSync(path, 'utf8'));
    return { exitCode, stdout: out, all: out + errors };
  } finally {
    for (const fd of fds) closeSync(fd);
    rmSync(folder, { recursive: true });
  }
}
