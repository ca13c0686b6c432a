import type { Engine } from '../../engine/engine.ts';
import { runEmptyProgram } from '../../engine/start-up.ts';
import type { Execution } from '../../model/execution.ts';
import type { Contestant } from './checking.ts';

/** Runs of an empty program, by language id. */
export type StartUps = ReadonlyMap<string, readonly Pick<Execution, 'cpuMs' | 'wallMs' | 'memoryKiB'>[]>;

const RUNS = 5;

export async function measureStartUps(engine: Engine, contestants: readonly Contestant[]): Promise<StartUps> {
  const programs = new Map(contestants.map(({ program }) => [program.languageId, program]));
  const startUps = new Map([...programs.keys()].map((id) => [id, [] as Execution[]]));
  await engine.each({
    items: Array.from({ length: RUNS }, () => [...programs.values()]).flat(),
    jobs: 1,
    work(program, job) {
      engine.settings.emit({ type: 'progress', label: 'Measuring start-up' });
      return runEmptyProgram(job, program);
    },
    take(execution, { languageId }) {
      if (execution) startUps.get(languageId)?.push(execution);
    },
  });
  return startUps;
}
