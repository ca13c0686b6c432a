import { basename } from 'node:path';
import { buildProgram } from '../languages/build.ts';
import type { Build } from '../languages/program.ts';
import type { LanguageTable } from '../languages/table.ts';
import type { ProblemProgram } from '../model/problem.ts';
import type { ModuleHost } from '../runner/module-host.ts';
import type { Settings, Shared } from './job.ts';

export function openShared(
  languages: LanguageTable,
  settings: Settings,
  signal: AbortSignal,
): Shared & { close(): Promise<unknown> } {
  const builds = new Map<string, Promise<Build>>();
  const hosts = new Map<ProblemProgram, Promise<ModuleHost>>();
  return {
    build: (source, role, runner) =>
      remembered(builds, `${role} ${source.path}`, async () => {
        const onCompile = (): void =>
          settings.emit({ type: 'progress', label: `Building ${basename(source.path)}` });
        const debug = settings.debug && role === 'solution';
        const build = await buildProgram(source, { runner, languages, debug, role, signal, onCompile });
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

export function remembered<Key, Value>(store: Store<Key, Value>, key: Key, make: () => Value): Value {
  const value = store.get(key) ?? make();
  store.set(key, value);
  return value;
}
