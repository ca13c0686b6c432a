// The dialogue of the problem `maze`, as a robot that keeps track of where it is and what it has seen.
import { readSync, writeSync } from 'node:fs';

/** North, east, south and west are 0 to 3. */
export const DIRECTIONS: readonly number[] = [0, 1, 2, 3];

/** A cell is row * 100 + column, counted from the start. No maze is wide enough for two cells to coincide. */
export const START = 0;
const OFFSETS = [-100, 1, 100, -1];

export function beside(cell: number, direction: number): number {
  return cell + OFFSETS[direction];
}

export function opposite(direction: number): number {
  return (direction + 2) % 4;
}

export class Robot {
  cell = START;
  /** Known once the robot has stood next to it. */
  exit: number | undefined;
  /** Every open cell seen so far, entered or not. */
  readonly open = new Set([START]);
  #unread = '';
  readonly #chunk = Buffer.alloc(64);

  constructor() {
    this.#look();
  }

  move(direction: number): void {
    // writeSync has no buffer, so there is nothing to flush.
    writeSync(1, `${'NESW'[direction]}\n`);
    this.cell = beside(this.cell, direction);
    this.#look();
  }

  answer(distance: number): void {
    writeSync(1, `! ${distance}\n`);
  }

  #look(): void {
    const view = this.#readLine();
    for (const direction of DIRECTIONS) {
      if (view[direction] !== '#') this.open.add(beside(this.cell, direction));
      if (view[direction] === 'X') this.exit = beside(this.cell, direction);
    }
  }

  /** Reads no further than it must: the next line is only sent after the next move. */
  #readLine(): string {
    while (!this.#unread.includes('\n')) {
      const length = readSync(0, this.#chunk);
      // The judge hangs up once it has rejected a move.
      if (length === 0) process.exit(0);
      this.#unread += this.#chunk.toString('utf8', 0, length);
    }
    const end = this.#unread.indexOf('\n');
    const line = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line;
  }
}
