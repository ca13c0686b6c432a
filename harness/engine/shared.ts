import { basename } from 'node:path';
import { buildProgram } from '../languages/build.ts';
import { BUILD_LIMITS } from '../languages/compiler.ts';
import type { Build } from '../languages/program.ts';
import type { LanguageTable } from '../languages/table.ts';
import type { Data } from '../model/data.ts';
import type { Case, ProblemProgram } from '../model/problem.ts';
import type { ModuleHost } from '../runner/module-host.ts';
import type { Job, Settings, Shared } from './job.ts';

export function openShared(
  languages: LanguageTable,
  settings: Settings,
  signal: AbortSignal,
): Shared & { close(): Promise<unknown> } {
  const builds = new Map<string, Promise<Build>>();
  const hosts = new Map<ProblemProgram, Promise<ModuleHost>>();
  const cpuMs = settings.buildTimeoutMs;
  const buildLimits = { ...BUILD_LIMITS, cpuMs, wallMs: 2 * cpuMs };
  return {
    build: (source, role, runner) =>
      remembered(builds, `${role} ${source.path}`, async () => {
        const say = (label: string) => (): void => settings.emit({ type: 'progress', label });
        const onCompile = say(`Building ${basename(source.path)}`);
        const onPrecompile = say('Precompiling bits/stdc++.h, once, to make later builds quick');
        const debug = settings.debug && role === 'solution';
        const build = await buildProgram(source, {
          runner,
          languages,
          debug,
          role,
          signal,
          buildLimits,
          onCompile,
          onPrecompile,
        });
        signal.throwIfAborted();
        return build;
      }),
    host: (program, role, entry) =>
      remembered(hosts, program, async () => {
        const { hostModule } = await import('../runner/module-host.ts');
        return hostModule(
          { entry, role, name: basename(program.source.path), timeoutMs: settings.programTimeoutMs },
          signal,
        );
      }),
    inputs: new WeakMap(),
    answers: new WeakMap(),
    close: () => Promise.all([...hosts.values()].map(async (host) => (await host).close())),
  };
}

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function remembered<Key, Value>(store: Store<Key, Value>, key: Key, make: () => Value): Value {
  const value = store.get(key) ?? make();
  store.set(key, value);
  return value;
}

/** Made by the first job to ask. If that job is cancelled, the next one that still wants it takes over. */
export async function madeOnce(
  store: WeakMap<Case, Promise<Data | undefined>>,
  testCase: Case,
  { signal }: Pick<Job, 'signal'>,
  make: () => Promise<Data>,
): Promise<Data> {
  for (;;) {
    signal.throwIfAborted();
    const data = await remembered(store, testCase, () =>
      make().catch((error) => {
        if (!signal.aborted) throw error;
        store.delete(testCase);
        return undefined;
      }),
    );
    if (data) return data;
  }
}
