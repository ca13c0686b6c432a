import { setMaxListeners } from 'node:events';
import type { Runner } from '../runner/runner.ts';
import { Gate } from './gate.ts';
import type { Job } from './job.ts';

export interface Plan<Item, Result> {
  /** Drawn one at a time, so it may be endless. */
  readonly items: Iterable<Item>;
  work(item: Item, job: Job): Promise<Result>;
  /** Gets the results in the order of the items. `'stop'` cancels all later work. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most takers return nothing
  take(result: Result, item: Item): 'stop' | void;
  /** At most this many at once; 1 for work that is being timed. */
  readonly jobs?: number;
}

export interface Crew extends Pick<Job, 'problem' | 'settings' | 'shared' | 'signal'> {
  readonly jobs: number;
  runner(index: number): Promise<Runner>;
}

type Done<Item, Result> = { readonly item: Item; readonly result: Result } | { readonly error: unknown };

/**
 * The one scheduling loop. An error counts in its item's turn, so the outcome is the same at any number of
 * jobs. When the crew's signal aborts, whatever had finished is still taken, and the promise resolves.
 */
export async function schedule<Item, Result>(crew: Crew, plan: Plan<Item, Result>): Promise<void> {
  const items = plan.items[Symbol.iterator]();
  const stop = new AbortController();
  const signal = AbortSignal.any([crew.signal, stop.signal]);
  const gate = new Gate();
  const finished = new Map<number, Done<Item, Result>>();
  let drawn = 0;
  let taken = 0;
  setMaxListeners(0, signal);

  function take(done: Done<Item, Result>): void {
    if ('error' in done) throw done.error;
    if (plan.take(done.result, done.item) === 'stop') stop.abort();
  }

  async function attempt(item: Item, index: number): Promise<Done<Item, Result>> {
    const cleanUps: (() => void)[] = [];
    await gate.enter();
    const cameAlone = gate.inside === 1 ? gate.entries : undefined;
    try {
      const result = await plan.work(item, {
        problem: crew.problem,
        settings: crew.settings,
        shared: crew.shared,
        runner: await crew.runner(index),
        signal,
        defer: (cleanUp) => cleanUps.push(cleanUp),
        hadCompany: () => cameAlone !== gate.entries,
        alone: (work) => gate.alone(work),
      });
      return { item, result };
    } catch (error) {
      return { error };
    } finally {
      gate.leave();
      for (const cleanUp of cleanUps) cleanUp();
    }
  }

  async function workThrough(index: number): Promise<void> {
    while (!signal.aborted) {
      const next = items.next();
      if (next.done) return;
      const place = drawn++;
      const done = await attempt(next.value, index);
      if (!(signal.aborted && 'error' in done)) finished.set(place, done);
      for (let due = finished.get(taken); due && !signal.aborted; due = finished.get(taken)) {
        finished.delete(taken++);
        take(due);
      }
    }
  }

  const workers = Array.from({ length: Math.min(crew.jobs, plan.jobs ?? crew.jobs) }, (_, index) =>
    workThrough(index),
  );
  try {
    await Promise.all(workers);
    for (const [, done] of [...finished].sort(([a], [b]) => a - b)) if (!stop.signal.aborted) take(done);
  } catch (error) {
    stop.abort();
    await Promise.allSettled(workers);
    throw error;
  }
}
