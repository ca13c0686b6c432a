import { copyFileSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { cached, cacheKey } from '../../platform/cache.ts';
import { asArgument, precompile, runCompiler } from '../compiler.ts';
import type { BuildJob } from '../language.ts';
import { EXECUTABLE } from '../support.ts';

export const GO_BUILD = ['build', '-p=2'];
const USUAL_PACKAGES =
  'bufio bytes container/heap container/list fmt io math math/big math/bits math/rand os runtime/debug sort strconv strings';

export async function compile(job: BuildJob, folder: string): Promise<void> {
  const { files, units, main } = job.stage;
  const warm = await warmCache(job);
  const cache = join(folder, 'go-cache');
  linkFiles(warm, cache);
  // Go passes over files with names such as `_a.go`, `a_test.go` and `A.GO`.
  const loneName = /^[^_.-].*(?<!_test)\.go$/.test(main) ? main : 'main.go';
  const siblings = units.filter((name) => posix.dirname(name) === posix.dirname(main));
  const sources = job.stage.isFolder ? siblings : [loneName];
  await runCompiler(job, {
    ...goBuild(job, cache, ['-o', join(folder, EXECUTABLE), ...sources.map(asArgument)]),
    folder,
    files: job.stage.isFolder ? files : new Map([[loneName, files.get(main) as Buffer]]),
    readable: [warm],
    withOwnNames: (text) => text.replace(/^# command-line-arguments\n/, ''),
  });
  rmSync(cache, { recursive: true });
}

function goBuild({ toolchain, language }: BuildJob, cache: string, args: readonly string[]) {
  return {
    argv: [toolchain.path, ...GO_BUILD, ...(language.flags ?? []), ...args],
    env: {
      GOROOT: toolchain.extras[0],
      GOCACHE: cache,
      GOTOOLCHAIN: 'local',
      GOPROXY: 'off',
      CGO_ENABLED: '0',
      GOMAXPROCS: '2',
    },
  };
}

/** Since 1.20, Go compiles its standard library on first use, which takes many seconds. */
function warmCache(job: BuildJob): Promise<string> {
  const key = cacheKey(
    JSON.stringify([job.toolchain, job.language.flags, job.language.env]),
    ...GO_BUILD,
    USUAL_PACKAGES,
  );
  return cached('go', key, async (folder) => {
    await precompile(job, "Go's standard library", {
      ...goBuild(job, folder, USUAL_PACKAGES.split(' ')),
      folder,
      files: new Map(),
    });
  });
}

/** A build must write to its cache, and no build may change what another reads. So each gets links to the warm one. */
function linkFiles(from: string, to: string): void {
  const link = process.platform === 'win32' ? copyFileSync : symlinkSync;
  mkdirSync(to);
  for (const name of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    if (!/-[ad]$/.test(name)) continue;
    mkdirSync(dirname(join(to, name)), { recursive: true });
    link(join(from, name), join(to, name));
  }
}
