import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, cacheKey } from '../../platform/cache.ts';
import type { Command } from '../../runner/runner.ts';
import { runCompiler } from '../compiler.ts';
import type { WarmStart } from '../language.ts';
import { supportFile } from '../support.ts';

/** Under sanitizers too, whose start costs ten times a small run. */
export const forkBeforeMain: WarmStart = async (job, command) => {
  if (process.platform !== 'linux') return undefined;
  const source = supportFile('warm/preload.c');
  const folder = await cached('warm', cacheKey(JSON.stringify(job.toolchain), source), async (draft) => {
    const flags = ['-O1', '-shared', '-fPIC', '-x', 'c', 'preload.c', '-o', join(draft, 'preload.so')];
    await runCompiler(job, {
      argv: [job.toolchain.path, ...flags],
      folder: draft,
      files: new Map([['preload.c', source]]),
    });
  });
  const env = {
    ...command.env,
    LD_PRELOAD: join(folder, 'preload.so'),
    // Otherwise every fork looks up the same library functions again.
    LD_BIND_NOW: '1',
    ASAN_OPTIONS: `${command.env?.ASAN_OPTIONS ?? ''}:verify_asan_link_order=0`,
  };
  // A sanitized program is started through a shell, which must not be the one that is forked.
  return { argv: command.argv.slice(-1), env, readable: [...command.readable, folder] };
};

export const forkPython: WarmStart = (_job, command) => withDriver('fork_server.py', command);

export const reloadInNode: WarmStart = (_job, command) => withDriver('reload.cjs', command);

/** The interpreter runs the driver, which gets the script that it would have run. */
async function withDriver(name: string, { argv, env, readable }: Command): Promise<Command | undefined> {
  if (process.platform === 'win32') return undefined;
  const driver = supportFile(`warm/${name}`);
  const folder = await cached('warm', cacheKey(name, driver), async (draft) =>
    writeFileSync(join(draft, name), driver),
  );
  return { argv: argv.toSpliced(-1, 0, join(folder, name)), env, readable: [...readable, folder] };
}
