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

/** How to look a board up. A pattern's distance is at the start of its database, plus an offset for each tile. */
export interface View {
  /** For each tile, the pattern that it belongs to. */
  readonly patterns: Int32Array;
  /** At `16 * tile + cell`: the offset that the tile adds when it lies in that cell. */
  readonly offsets: Int32Array;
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
    mirrored: viewOf(patterns, patterns.length, (cell) => 4 * (cell % 4) + Math.floor(cell / 4)),
  };
}

/** A tile is named after its home cell, so `imageOf` gives the mirror image of a tile as well as of a cell. */
function viewOf(
  patterns: readonly (readonly number[])[],
  firstPattern: number,
  imageOf: (cell: number) => number,
): View {
  const view = { patterns: new Int32Array(16), offsets: new Int32Array(16 * 16) };
  for (const [pattern, tiles] of patterns.entries()) {
    for (const [slot, tile] of tiles.map(imageOf).entries()) {
      view.patterns[tile] = firstPattern + pattern;
      for (const cell of GOAL) view.offsets[16 * tile + cell] = imageOf(cell) << (4 * slot);
    }
  }
  return view;
}
