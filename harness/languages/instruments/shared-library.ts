import { join } from 'node:path';
import { runCompiler, searchPath } from '../compiler.ts';
import { Unavailable } from '../errors.ts';
import type { BuildJob } from '../language.ts';
import { onPath, toolchainAt } from '../toolchains/search.ts';

/** The library that is loaded into a native program or a JVM. */
export const LIBRARY = 'libjudge-instrument.so';

/** Finds a tool that instrumenting needs. These instruments rest on Linux's loader and binary format. */
export function linuxTool({ language }: BuildJob, name: string, debianPackage: string): string {
  if (process.platform !== 'linux')
    throw new Unavailable(`${language.name} can be profiled and counted only on Linux, which includes WSL.`);
  const path = onPath(name);
  if (path) return path;
  throw new Unavailable(
    `${name} is not on PATH. Install it with your package manager: \`sudo apt install ${debianPackage}\` on Debian or Ubuntu.`,
  );
}

/** Compiles a C source of the build's folder into `LIBRARY` there. */
export async function buildLibrary(
  job: BuildJob,
  folder: string,
  source: string,
  flags: readonly string[] = [],
): Promise<void> {
  const compiler = toolchainAt(linuxTool(job, 'cc', 'gcc'), '');
  await runCompiler(job, {
    argv: [
      compiler.path,
      '-O2',
      '-shared',
      '-fPIC',
      join(folder, source),
      ...flags,
      '-ldl',
      '-o',
      join(folder, LIBRARY),
    ],
    folder,
    readable: compiler.readable,
    env: { PATH: searchPath(compiler.path) },
  });
}
