import { availableParallelism } from 'node:os';
import type { LanguageTable } from '../languages/table.ts';
import type { Problem } from '../model/problem.ts';
import { openRunner, type RunnerOptions } from '../runner/open.ts';
import type { Runner } from '../runner/runner.ts';
import type { Job, Settings } from './job.ts';
import { type Plan, schedule } from './schedule.ts';
import { openShared } from './shared.ts';

export interface EngineOptions extends RunnerOptions {
  readonly languages: LanguageTable;
  readonly settings: Settings;
  readonly jobs?: number;
  readonly signal?: AbortSignal;
}

/** Runs work on one problem. It does one plan at a time. */
export interface Engine {
  readonly problem: Problem;
  readonly settings: Settings;
  readonly runnerKind: Runner['kind'];
  readonly sandboxed: boolean;
  readonly signal: AbortSignal;
  each<Item, Result>(plan: Plan<Item, Result>): Promise<void>;
  /** One piece of work. Rejects with the signal's reason if that aborts first. */
  once<Result>(work: (job: Job) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Past this, programs slow each other through the caches and the memory that they share. */
const MOST_DEFAULT_JOBS = 8;

export async function openEngine(problem: Problem, options: EngineOptions): Promise<Engine> {
  const { settings, signal = new AbortController().signal } = options;
  const { runner: first, notice, another } = await openRunner(options);
  if (notice) settings.emit({ type: 'notice', message: notice });
  const runners = [Promise.resolve(first)];
  const shared = openShared(options.languages, settings, signal);
  const jobs = options.jobs ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS);
  const runner = (index: number): Promise<Runner> => (runners[index] ??= another());
  const each: Engine['each'] = (plan) => schedule({ problem, settings, shared, signal, jobs, runner }, plan);
  return {
    problem,
    settings,
    runnerKind: first.kind,
    sandboxed: first.sandboxed,
    signal,
    each,
    async once<Result>(work: (job: Job) => Promise<Result>): Promise<Result> {
      const results: Result[] = [];
      await each({ items: [null], work: (_, job) => work(job), take: (result) => void results.push(result) });
      if (results.length === 0) signal.throwIfAborted();
      return results[0];
    },
    async close() {
      await Promise.allSettled([shared.close(), ...runners.map(async (opening) => (await opening).close())]);
    },
  };
}
