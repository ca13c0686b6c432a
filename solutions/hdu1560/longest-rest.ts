// expect: TLE
//
// IDA* whose estimate is the longest unmatched rest of any strand. It never overestimates, so it is right.
//
// The mistake: that estimate is at most 5, and the answer can be 16 or more. Nothing is cut off until the last
// five letters, so the search tries nearly every beginning of the result.
import { readStrandSets, type Strand } from '../common/strands.ts';

console.log(readStrandSets().map(shortestLength).join('\n'));

function shortestLength(strands: readonly Strand[]): number {
  const start = strands.map(() => 0);
  let length = 0;
  while (!canFinish(strands, start, length)) length++;
  return length;
}

function canFinish(strands: readonly Strand[], matched: readonly number[], lettersLeft: number): boolean {
  const longestRest = matched.reduce(
    (most, count, strand) => Math.max(most, strands[strand].length - count),
    0,
  );
  if (longestRest === 0) return true;
  if (longestRest > lettersLeft) return false;
  return [0, 1, 2, 3].some((letter) => {
    const next = matched.map((count, strand) => (strands[strand][count] === letter ? count + 1 : count));
    const isUseful = next.some((count, strand) => count > matched[strand]);
    return isUseful && canFinish(strands, next, lettersLeft - 1);
  });
}
