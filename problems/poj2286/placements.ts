// A placement is the set of eight cells that one symbol holds, as a number: bit i stands for cell i.
// There are only C(24, 8) = 735,471 of them, so a breadth-first search from the centre can measure all.

/** The cells of moves A to H. Each takes the value of the next, and the last takes that of the first. */
export const LINES: readonly (readonly number[])[] = [
  [0, 2, 6, 11, 15, 20, 22],
  [1, 3, 8, 12, 17, 21, 23],
  [10, 9, 8, 7, 6, 5, 4],
  [19, 18, 17, 16, 15, 14, 13],
  [23, 21, 17, 12, 8, 3, 1],
  [22, 20, 15, 11, 6, 2, 0],
  [13, 14, 15, 16, 17, 18, 19],
  [4, 5, 6, 7, 8, 9, 10],
];
export const CENTRE_CELLS: readonly number[] = [6, 7, 8, 11, 12, 15, 16, 17];
const CENTRE = CENTRE_CELLS.reduce((placement, cell) => placement | (1 << cell), 0);
const PLACEMENT_COUNT = 735_471;

/** For each move, each of a placement's three bytes and each value of that byte: where its cells go. */
const movedBytes = new Int32Array(8 * 3 * 256);
LINES.forEach((line, move) => {
  for (let cell = 0; cell < 24; cell++) {
    const target = line.includes(cell) ? line[(line.indexOf(cell) + 6) % 7] : cell;
    const table = move * 768 + (cell >> 3) * 256;
    const bit = 1 << (cell & 7);
    for (let rest = 0; rest < bit; rest++) {
      movedBytes[table + bit + rest] = movedBytes[table + rest] | (1 << target);
    }
  }
});

/** The placement after a move, where 0 is A and 7 is H. */
export function moved(placement: number, move: number): number {
  const table = move * 768;
  return (
    movedBytes[table + (placement & 255)] |
    movedBytes[table + 256 + ((placement >> 8) & 255)] |
    movedBytes[table + 512 + (placement >> 16)]
  );
}

export function cellCount(cells: number): number {
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) count++;
  return count;
}

// A table by placement would have 2^24 entries, too many for the processor's cache. So the placements are
// numbered without gaps: the upper twelve cells choose a block, and the lower twelve a place in it.
const placeInBlock = new Int32Array(1 << 12);
const blockStart = new Int32Array(1 << 12);
const halvesWith = new Int32Array(13);
for (let half = 0; half < 1 << 12; half++) placeInBlock[half] = halvesWith[cellCount(half)]++;
for (let half = 1; half < 1 << 12; half++) {
  blockStart[half] = blockStart[half - 1] + (halvesWith[8 - cellCount(half - 1)] ?? 0);
}

function numberOf(placement: number): number {
  return blockStart[placement >> 12] + placeInBlock[placement & 4095];
}

/** By number: one more than a placement's distance, so that 0 can mean "not reached yet". */
const reached = new Uint8Array(PLACEMENT_COUNT);
const queue = new Int32Array(PLACEMENT_COUNT);
/** The placements at distance d are in the queue from `layerStarts[d]` up to `layerStarts[d + 1]`. */
const layerStarts = [0, 1];
queue[0] = CENTRE;
reached[numberOf(CENTRE)] = 1;

/** Whether the fewest moves that bring this placement to the centre are `distance` or fewer. */
export function isWithin(placement: number, distance: number): boolean {
  searchTo(distance);
  const mark = reached[numberOf(placement)];
  return mark !== 0 && mark <= distance + 1;
}

/** All the placements that are exactly this far from the centre. */
export function placementsAt(distance: number): Int32Array {
  searchTo(distance);
  return queue.subarray(layerStarts[distance], layerStarts[distance + 1]);
}

/** The search goes only as far as it is asked, so easy boards do not pay for the whole table. */
function searchTo(distance: number): void {
  while (layerStarts.length < distance + 2) addLayer(layerStarts.length - 1);
}

/** Every move has an opposite, so the distance from the centre is also the distance to it. */
function addLayer(distance: number): void {
  const end = layerStarts[distance];
  let tail = end;
  for (let head = layerStarts[distance - 1]; head < end; head++) {
    for (let move = 0; move < 8; move++) {
      const next = moved(queue[head], move);
      const number = numberOf(next);
      if (reached[number] !== 0) continue;
      reached[number] = distance + 1;
      queue[tail++] = next;
    }
  }
  layerStarts.push(tail);
}
