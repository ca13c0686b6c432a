// expect: WA
//
// Always write the letter that the most strands are waiting for.
//
// The mistake: a letter that helps few strands now can line them up to share many letters later.
import { readStrandSets, type Strand } from '../common/strands.ts';

console.log(readStrandSets().map(greedyLength).join('\n'));

function greedyLength(strands: readonly Strand[]): number {
  if (strands.every((strand) => strand.length === 0)) return 0;
  const votes = [0, 1, 2, 3].map((letter) => strands.filter((strand) => strand[0] === letter).length);
  const winner = votes.indexOf(Math.max(...votes));
  return 1 + greedyLength(strands.map((strand) => (strand[0] === winner ? strand.slice(1) : strand)));
}
