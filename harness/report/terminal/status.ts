import type { StatusEvent } from '../../contracts/events.ts';
import type { Screen } from './screen.ts';

export function showStatus(screen: Screen, event: StatusEvent): void {
  if (event.type === 'notice') screen.notice(event.message);
  else
    screen.status(
      event.total === undefined ? event.label : `${event.label} · ${event.done ?? 0} of ${event.total}`,
    );
}
