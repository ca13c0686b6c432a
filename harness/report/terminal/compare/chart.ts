import { logAxis, sizeAxis } from '../../axis.ts';
import { MOST_CURVES, markOf, type Plot } from '../../words/growth.ts';
import type { Screen } from '../screen.ts';

const COLOURS = ['cyan', 'yellow', 'magenta', 'green', 'blue', 'red', 'cyanBright', 'magentaBright'] as const;
const LABEL_COLUMNS = 10;
/** Room for the axis, and for the last size to stand centred under its tick. */
const MARGIN_COLUMNS = 6;

/** Each solution is a letter, so the chart can be read without colour. */
export function chartLines(
  { columns, paint }: Screen,
  { title, curves: all, format, unit }: Plot,
  rows: number,
): string[] {
  const curves = all.slice(0, MOST_CURVES);
  const points = curves.flatMap((curve) => curve.points);
  const across = sizeAxis(points.map(({ size }) => size));
  const up = logAxis(
    points.map(({ value }) => value),
    rows / 2,
    unit,
  );
  const width = Math.min(columns, 80) - LABEL_COLUMNS - MARGIN_COLUMNS;
  const columnOf = (size: number): number => Math.round(across.place(size) * (width - 1));
  const rowOf = (value: number): number => Math.round((1 - up.place(value)) * (rows - 1));

  const cells = Array.from({ length: rows }, () => Array<string>(width).fill(' '));
  for (const [index, curve] of curves.entries()) {
    for (const { size, value } of curve.points) {
      const [row, column] = [cells[rowOf(value)], columnOf(size)];
      row[column] = row[column] === ' ' ? paint[COLOURS[index]](markOf(curve.place)) : '*';
    }
  }
  const levels = new Map(up.ticks.map((tick) => [rowOf(tick), `${format(tick)} ┤`]));
  const ticked = new Set(across.ticks.map(columnOf));
  const axis = Array.from({ length: width }, (_, column) => (ticked.has(column) ? '┬' : '─')).join('');
  const sizes = across.ticks.reduce((line, tick) => {
    const start = LABEL_COLUMNS + 2 + columnOf(tick) - (`${tick}`.length >> 1);
    return start > line.length ? line.padEnd(start) + tick : line;
  }, '');
  const edge = (text: string): string => paint.dim(text.padStart(LABEL_COLUMNS + 2));
  return [
    `  ${title} ${paint.dim(`(${across.isLog ? 'log-log' : 'log scale'}; * is several)`)}`,
    ...cells.map((row, index) => edge(levels.get(index) ?? '│') + row.join('').trimEnd()),
    edge('└') + paint.dim(axis),
    paint.dim(sizes.replace(/^ {9}/, '     size')),
    ...(all.length > curves.length
      ? [paint.dim(`  The first ${curves.length} of ${all.length} curves. --html FILE draws all.`)]
      : []),
  ];
}
