import { chunkLengths, type Pass, type Spot } from './reduce.ts';
import { countersAbove, type Rows, recounted, rowsOf } from './rows.ts';

/** Leaves out runs of lines, then runs of the values or letters within lines, long ones first. */
export function removalPasses(text: string): Pass[] {
  const rows = rowsOf(text);
  const widest = rows.reduce((most, row) => Math.max(most, widthOf(row)), 0);
  return [
    ...chunkLengths(rows.length).map((length) => (now: string) => lineRemovals(rowsOf(now), length)),
    ...chunkLengths(widest).map((length) => (now: string) => cellRemovals(rowsOf(now), length)),
  ];
}

function* lineRemovals(rows: Rows, length: number): Generator<Spot> {
  // Pairs are tried at every line, since a record of two lines may start on an odd one.
  for (let first = 0; first + length <= rows.length; first += length === 2 ? 1 : length)
    yield () => recounted(rows.toSpliced(first, length), length, countersAbove(rows, first));
}

/** From one line, and from the same columns of a block of lines: a grid, or arrays of one length. */
function* cellRemovals(rows: Rows, length: number): Generator<Spot> {
  for (let line = 0; line < rows.length; line++) {
    const width = widthOf(rows[line]);
    const isAlike = (row?: readonly string[]): boolean =>
      row?.length === rows[line].length && widthOf(row) === width;
    let end = line + 1;
    if (!isAlike(rows[line - 1])) while (isAlike(rows[end])) end++;
    for (let first = 0; width > length && first + length <= width; first += length) {
      yield function* () {
        const ownCount = first > 0 && rows[line].length > 1 ? [[line, 0] as const] : [];
        const counters = [...ownCount, ...countersAbove(rows, line)];
        for (const until of new Set([end, line + 1])) {
          const cut = rows.map((row, at) => (at >= line && at < until ? without(row, first, length) : row));
          yield* recounted(cut, length, counters);
        }
      };
    }
  }
}

/** In values; for a line that is one ASCII word, in letters. */
function widthOf(row: readonly string[]): number {
  return row.length === 1 && /^[!-~]+$/.test(row[0]) ? row[0].length : row.length;
}

function without(row: readonly string[], first: number, length: number): readonly string[] {
  return row.length === 1
    ? [row[0].slice(0, first) + row[0].slice(first + length)]
    : row.toSpliced(first, length);
}
