import wrapAnsi from 'wrap-ansi';
import type { Checkup } from '../../contracts/checkup.ts';
import { visible, visibleLines } from '../visible.ts';
import type { Screen } from './screen.ts';
import { rowLines } from './table.ts';

const INDENT = ' '.repeat(7);

export function doctorLines(screen: Screen, { findings }: Checkup): string[] {
  const { paint, columns } = screen;
  const colours = { ok: paint.green, gap: paint.yellow, fault: paint.red };
  const rows = rowLines(screen, [
    { cells: findings.map(({ health }) => colours[health](health.padEnd('fault'.length))) },
    { cells: findings.map(({ name }) => visible(name)) },
    { cells: findings.map(({ found }) => visible(found)) },
  ]);
  return findings.flatMap(({ cure }, row) => [
    rows[row],
    ...(cure === null ? [] : visibleLines(cure))
      .flatMap((line) => wrapAnsi(line, columns - INDENT.length).split('\n'))
      .map((line) => INDENT + line),
  ]);
}
