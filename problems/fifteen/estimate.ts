// The tiles are split into patterns. A move slides one tile, so it counts in only one pattern's database, and
// the patterns' distances can be added without ever exceeding the moves that the board needs.
//
// The goal is its own mirror image in the main diagonal, so a board and its mirror image need equally many moves.
// Looking both up in the same databases gives two estimates for the memory of one.
import { GOAL } from './board.ts';
import { patternDatabase } from './pattern-database.ts';

export interface Estimate {
  /** The databases, end to end. */
  readonly distances: Uint8Array;
  /** Where the database of each pattern starts: those of the direct view, then those of the mirrored one. */
  readonly starts: readonly number[];
  readonly direct: View;
  readonly mirrored: View;
}

/** A pattern's distance lies at its start plus the shares of its tiles. */
export interface View {
  /** For each tile. */
  readonly patterns: Int32Array;
  /** At `16 * tile + cell`. */
  readonly shares: Int32Array;
}

export function additiveEstimate(patterns: readonly (readonly number[])[]): Estimate {
  const databases = patterns.map(patternDatabase);
  const starts = [0];
  for (const { length } of databases) starts.push(starts[starts.length - 1] + length);
  const distances = new Uint8Array(starts.pop() ?? 0);
  for (const [pattern, database] of databases.entries()) distances.set(database, starts[pattern]);
  return {
    distances,
    starts: [...starts, ...starts],
    direct: viewOf(patterns, 0, (cell) => cell),
    mirrored: viewOf(patterns, patterns.length, (cell) => 4 * (cell & 3) + (cell >> 2)),
  };
}

/** A tile is named after its home cell, so `imageOf` turns tiles as well as cells. */
function viewOf(
  patterns: readonly (readonly number[])[],
  firstPattern: number,
  imageOf: (cell: number) => number,
): View {
  const view = { patterns: new Int32Array(16), shares: new Int32Array(16 * 16) };
  for (const [pattern, tiles] of patterns.entries()) {
    for (const [slot, tile] of tiles.map(imageOf).entries()) {
      view.patterns[tile] = firstPattern + pattern;
      for (const cell of GOAL) view.shares[16 * tile + cell] = imageOf(cell) << (4 * slot);
    }
  }
  return view;
}
