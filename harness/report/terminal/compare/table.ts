import type { Screen } from '../screen.ts';
import { keepStart, padEnd, padStart, widthOf } from '../width.ts';

export interface Cell {
  /** Plain and safe. */
  readonly text: string;
  paint?(text: string): string;
}

export interface Column {
  readonly title: string;
  readonly cells: readonly Cell[];
  readonly isNumeric?: boolean;
}

const GAP = '  ';
const WIDEST_NAME = 28;
const NARROWEST_NAME = 14;

export function columnWidth({ title, cells }: Column): number {
  return GAP.length + cells.reduce((widest, { text }) => Math.max(widest, widthOf(text)), widthOf(title));
}

/** Long names lose their middle, since files of one class differ at either end. */
export function nameColumn(names: readonly string[], room: number): Column {
  const width = Math.min(WIDEST_NAME, Math.max(NARROWEST_NAME, room - GAP.length));
  const cells = names.map((name) => {
    if (widthOf(name) <= width) return { text: name };
    const end = keepStart([...name].reverse().join(''), width >> 1).slice(0, -1);
    return { text: keepStart(name, width - widthOf(end)) + [...end].reverse().join('') };
  });
  return { title: '', cells };
}

/** The names get the room that the other columns leave. Columns that still do not fit go on in a table below. */
export function tableLines(screen: Screen, names: readonly string[], columns: readonly Column[]): string[] {
  const first = nameColumn(names, screen.columns - columns.reduce((all, one) => all + columnWidth(one), 0));
  return blocksOf(columns, screen.columns - columnWidth(first)).flatMap((block, index) => [
    ...(index > 0 ? [''] : []),
    ...rowsOf(screen, [first, ...block]),
  ]);
}

/** Divides the columns into runs that fit the room. */
export function blocksOf(columns: readonly Column[], room: number): Column[][] {
  const blocks: Column[][] = [];
  let left = 0;
  for (const column of columns) {
    const width = columnWidth(column);
    if (width > left) {
      blocks.push([]);
      left = room;
    }
    blocks[blocks.length - 1].push(column);
    left -= width;
  }
  return blocks;
}

export function rowsOf({ paint }: Screen, columns: readonly Column[]): string[] {
  const laidOut = columns.map((column) => {
    const width = columnWidth(column) - GAP.length;
    const pad = column.isNumeric ? padStart : padEnd;
    return [{ text: column.title, paint: paint.dim }, ...column.cells].map((cell: Cell) =>
      pad(cell.paint?.(cell.text) ?? cell.text, width),
    );
  });
  return laidOut[0].map((_, row) => (GAP + laidOut.map((cells) => cells[row]).join(GAP)).trimEnd());
}
