import type { ContestEvent } from '../../../contracts/contest-report.ts';
import { countOf } from '../../../model/units.ts';
import { visible } from '../../visible.ts';
import type { Screen } from '../screen.ts';
import { showStatus } from '../status.ts';

/** Stored results come in a burst, so the pace is taken from the last stretch alone. */
const PACE_WINDOW_MS = 30_000;
const LEAST_PACE_MS = 2000;

/** Shows how far the marking is, and how long the rest may take. */
export function contestProgress(
  screen: Screen,
  now: () => number = () => performance.now(),
): (event: ContestEvent) => void {
  const samples: { atMs: number; done: number }[] = [];
  let isMarking = false;

  function timeLeft(done: number, total: number): string {
    const atMs = now();
    // The first sample is from when the burst had ended.
    if (samples.length === 1 && atMs - samples[0].atMs < 20) samples.pop();
    samples.push({ atMs, done });
    while (samples.length > 2 && atMs - samples[1].atMs > PACE_WINDOW_MS) samples.shift();
    const elapsedMs = atMs - samples[0].atMs;
    if (elapsedMs < LEAST_PACE_MS) return '';
    const seconds = Math.ceil(((total - done) * elapsedMs) / (done - samples[0].done) / 1000);
    return ` · about ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
  }

  return (event) => {
    if (event.type === 'start') {
      const ids = event.problems.map(({ id }) => visible(id)).join(', ');
      screen.print(screen.paint.bold(`Marking ${countOf(event.contestantCount, 'contestant')} on ${ids}`));
    } else if (event.type === 'progress' && event.phase === 'mark') {
      const { done = 0, total = 0 } = event;
      isMarking = true;
      screen.status(`Marked ${done} of ${countOf(total, 'submission')}${timeLeft(done, total)}`);
    } else if (
      event.type !== 'contestant' &&
      !(isMarking && event.type === 'progress' && event.phase === 'build')
    ) {
      showStatus(screen, event);
    }
  };
}
