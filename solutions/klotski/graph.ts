// Draw the whole graph of steps once, then answer both questions on it.
//
// A board is a picture in which each cell shows its block's shape and its own part of it, so blocks of one shape
// look alike. Steps are found from the empty cells: only a block beside one can slide. When moves are counted, a
// step that slides the same block as the step before costs nothing, so each round follows such steps to their end.
//
// Cost: O(B) time and memory for all B boards that can be reached, mirror images included.
import { readFileSync } from 'node:fs';

interface Step {
  readonly board: number;
  /** The block's first cell, before and after. */
  readonly from: number;
  readonly to: number;
}

/** A picture has a wall after each row, so that a step off the side never lands in the next row. */
const ROW = 5;
const DIRECTIONS = [-ROW, ROW, -1, 1];
/** Each shape's marks, and how far each of them lies from the first. */
const SHAPES = [
  { marks: 'o', offsets: [0] },
  { marks: '<>', offsets: [0, 1] },
  { marks: '^v', offsets: [0, ROW] },
  { marks: '1234', offsets: [0, 1, ROW, ROW + 1] },
];
const SHAPE_OF = new Map(SHAPES.flatMap((shape) => Array.from(shape.marks, (mark) => [mark, shape])));

const letters = readFileSync(0, 'utf8').trim().split(/\s+/).join('#');
const pictures = [Array.from(letters, markAt).join('')];
const numbers = new Map([[pictures[0], 0]]);
const graph: Step[][] = [];
for (const picture of pictures) graph.push(stepsFrom(picture));
const steps = fewestRounds(false);
console.log(steps < 0 ? '-1' : `${steps} ${fewestRounds(true)}`);

function fewestRounds(countsMoves: boolean): number {
  const isSeen = new Uint8Array(graph.length);
  isSeen[0] = 1;
  for (let rounds = 0, layer = [0]; layer.length > 0; rounds++) {
    if (layer.some((board) => pictures[board][3 * ROW + 1] === '1')) return rounds;
    const nextLayer: number[] = [];
    const follow = (step: Step): void => {
      if (isSeen[step.board] === 0) nextLayer.push(step.board);
      isSeen[step.board] = 1;
      if (!countsMoves) return;
      for (const next of graph[step.board]) if (next.from === step.to && next.to !== step.from) follow(next);
    };
    for (const board of layer) graph[board].forEach(follow);
    layer = nextLayer;
  }
  return -1;
}

function stepsFrom(picture: string): Step[] {
  const result: Step[] = [];
  for (const empty of [picture.indexOf('.'), picture.lastIndexOf('.')]) {
    for (const direction of DIRECTIONS) {
      const mark = picture[empty - direction];
      const shape = SHAPE_OF.get(mark);
      if (!shape) continue;
      const from = empty - direction - shape.offsets[shape.marks.indexOf(mark)];
      const to = from + direction;
      const fits = (offset: number) =>
        picture[to + offset] === '.' || shape.offsets.includes(offset + direction);
      if (!shape.offsets.every(fits) || result.some((step) => step.from === from && step.to === to)) continue;
      let next = picture;
      for (const offset of shape.offsets) next = marked(next, from + offset, '.');
      for (const offset of shape.offsets) next = marked(next, to + offset, picture[from + offset]);
      if (!numbers.has(next)) numbers.set(next, pictures.push(next) - 1);
      result.push({ board: numbers.get(next) as number, from, to });
    }
  }
  return result;
}

function marked(picture: string, cell: number, mark: string): string {
  return picture.slice(0, cell) + mark + picture.slice(cell + 1);
}

function markAt(letter: string, cell: number): string {
  if (letter === '.' || letter === '#') return letter;
  const first = letters.indexOf(letter);
  const span = letters.lastIndexOf(letter) - first;
  const [{ marks, offsets }] = SHAPES.filter((shape) => shape.offsets.at(-1) === span);
  return marks[offsets.indexOf(cell - first)];
}
