// Breadth-first search, with no estimate. A state is how much of each strand is matched, as a number in base 6,
// and a move writes one letter, which advances every strand that waits for it.
//
// Cost: every state that a string shorter than the answer can reach, at most 6^8.
import { readStrandSets, type Strand } from '../common/strands.ts';

console.log(readStrandSets().map(shortestLength).join('\n'));

function shortestLength(strands: readonly Strand[]): number {
  const goal = strands.reduce((state, strand, place) => state + strand.length * 6 ** place, 0);
  const isSeen = new Uint8Array(goal + 1);
  let length = 0;
  for (let layer = [0]; isSeen[goal] === 0; length++) {
    const nextLayer: number[] = [];
    for (const state of layer) {
      for (const next of successors(strands, state)) {
        if (isSeen[next] === 0) nextLayer.push(next);
        isSeen[next] = 1;
      }
    }
    layer = nextLayer;
  }
  return length;
}

/** The state after each of the four letters. */
function successors(strands: readonly Strand[], state: number): number[] {
  const result = [state, state, state, state];
  let unit = 1;
  for (const strand of strands) {
    const matched = Math.floor(state / unit) % 6;
    if (matched < strand.length) result[strand[matched]] += unit;
    unit *= 6;
  }
  return result;
}
