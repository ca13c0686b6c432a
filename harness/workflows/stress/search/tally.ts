import type { Engine } from '../../../engine/engine.ts';
import { countOf } from '../../../model/units.ts';
import type { Sizes } from '../sizes.ts';

/** What a search has tried so far. */
export interface Tally {
  readonly runs: number;
  readonly sizes: Sizes | null;
  /** Counts one more different input, and shows the progress. */
  add(size: number): void;
  elapsedMs(): number;
}

export function startTally({ emit }: Engine): Tally {
  const startMs = performance.now();
  emit({ type: 'progress', phase: 'search', label: 'Searching' });
  const tally = {
    runs: 0,
    sizes: null as Sizes | null,
    add(size: number) {
      tally.runs++;
      tally.sizes = {
        min: Math.min(size, tally.sizes?.min ?? size),
        max: Math.max(size, tally.sizes?.max ?? size),
      };
      const label = `Searching · ${countOf(tally.runs, 'input')} · sizes up to ${tally.sizes.max}`;
      emit({ type: 'progress', phase: 'search', label });
    },
    elapsedMs: () => Math.round(performance.now() - startMs),
  };
  return tally;
}
