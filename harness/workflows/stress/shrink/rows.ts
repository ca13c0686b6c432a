/** A text's lines, each split at every space, so that joining them gives the text back. */
export type Rows = readonly (readonly string[])[];

const MOST_HEADER_VALUES = 4;

export function rowsOf(text: string): Rows {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  return lines.map((line) => line.split(' '));
}

export function joinRows(rows: Rows): string {
  return rows.map((row) => `${row.join(' ')}\n`).join('');
}

/** A token with a leading zero is a string of digits, not a number. */
export function integerOf(token: string): bigint | undefined {
  return /^(0|-?[1-9]\d{0,19})$/.test(token) ? BigInt(token) : undefined;
}

export function withToken(rows: Rows, line: number, place: number, token: string): Rows {
  return rows.with(line, rows[line].with(place, token));
}

/**
 * The rows as they are, then with each number that might count what was removed lowered to match. Which of
 * them is right is for the validator to say.
 */
export function* recounted(
  rows: Rows,
  removed: number,
  counters: Iterable<readonly [line: number, place: number]>,
): Generator<string> {
  yield joinRows(rows);
  for (const [line, place] of counters) {
    const count = integerOf(rows[line][place]) ?? -1n;
    if (count >= removed) yield joinRows(withToken(rows, line, place, `${count - BigInt(removed)}`));
  }
}

/** Counts stand on short lines: the first two, or the nearest above that looks different from this one. */
export function countersAbove(rows: Rows, line: number): [line: number, place: number][] {
  const shapeOf = (row: readonly string[]): string => `${row.length} ${integerOf(row[0]) === undefined}`;
  const shape = shapeOf(rows[line]);
  let header = line - 1;
  while (header > 0 && shapeOf(rows[header]) === shape) header--;
  return [...new Set([header, 0, 1])]
    .filter((above) => above >= 0 && above < line && rows[above].length <= MOST_HEADER_VALUES)
    .flatMap((above) => rows[above].map((_, place): [number, number] => [above, place]));
}
