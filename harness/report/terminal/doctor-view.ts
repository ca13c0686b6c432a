import wrapAnsi from 'wrap-ansi';
import type { Checkup } from '../../contracts/checkup.ts';
import { visible, visibleLines } from '../visible.ts';
import type { Screen } from './screen.ts';
import { padEnd, widthOf } from './width.ts';

const HEALTH_COLUMNS = 7;

export function doctorLines({ paint, columns }: Screen, { findings }: Checkup): string[] {
  const colours = { ok: paint.green, gap: paint.yellow, fault: paint.red };
  const nameColumns = Math.max(...findings.map(({ name }) => widthOf(visible(name)))) + 2;
  const indent = ' '.repeat(HEALTH_COLUMNS);
  return findings.flatMap(({ name, health, found, cure }) => [
    colours[health](health.padEnd(HEALTH_COLUMNS)) + padEnd(visible(name), nameColumns) + visible(found),
    ...(cure === null ? [] : visibleLines(cure))
      .flatMap((line) => wrapAnsi(line, columns - HEALTH_COLUMNS).split('\n'))
      .map((line) => indent + line),
  ]);
}
