import { setMaxListeners } from 'node:events';

export interface Schedule<Item, Result> {
  /** Drawn one at a time, so it may be endless. */
  readonly items: Iterable<Item>;
  /** How many items are worked on at once. */
  readonly concurrency: number;
  readonly signal: AbortSignal;
  work(item: Item, signal: AbortSignal): Promise<Result>;
  /** Gets the results in the order of the items. `'stop'` cancels all later work. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most takers return nothing
  take(result: Result, item: Item): 'stop' | void;
}

type Finished<Item, Result> = { readonly item: Item; readonly result: Result } | { readonly error: unknown };

/**
 * The one scheduling loop. An error is thrown in its item's turn, so the outcome is the same at any
 * concurrency. When the signal aborts, whatever had finished is still taken, and the promise resolves.
 */
export async function schedule<Item, Result>(plan: Schedule<Item, Result>): Promise<void> {
  const items = plan.items[Symbol.iterator]();
  const stop = new AbortController();
  const signal = anySignal(plan.signal, stop.signal);
  const finished = new Map<number, Finished<Item, Result>>();
  let drawn = 0;
  let taken = 0;

  function take(done: Finished<Item, Result>): void {
    if ('error' in done) throw done.error;
    if (plan.take(done.result, done.item) === 'stop') stop.abort();
  }

  async function workThroughItems(): Promise<void> {
    while (!signal.aborted) {
      const next = items.next();
      if (next.done) return;
      const place = drawn++;
      const done = await plan.work(next.value, signal).then(
        (result) => ({ item: next.value, result }),
        (error: unknown) => ({ error }),
      );
      if (!(signal.aborted && 'error' in done)) finished.set(place, done);
      for (let due = finished.get(taken); due && !signal.aborted; due = finished.get(taken)) {
        finished.delete(taken++);
        take(due);
      }
    }
  }

  const loops = Array.from({ length: plan.concurrency }, workThroughItems);
  try {
    await Promise.all(loops);
    for (const [, done] of [...finished].sort(([a], [b]) => a - b)) if (!stop.signal.aborted) take(done);
  } catch (error) {
    stop.abort();
    await Promise.allSettled(loops);
    throw error;
  }
}

/** Aborts when any of them does. Every worker may listen to it, which Node would otherwise warn about. */
export function anySignal(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals);
  setMaxListeners(0, signal);
  return signal;
}
