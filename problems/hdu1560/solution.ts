// IDA*, writing the result one letter at a time. A state is how much of each strand is matched so far.
//
// The obvious estimate is the longest unmatched rest. A stronger one treats the letters apart: the result still
// needs as many As as the rest with the most As, and likewise for C, G and T, and these four numbers add up.
// Many prefixes lead to one state, so a table keeps the most letters with which each state has already failed.
//
// Cost: at most 6^8 states, a byte each, and each is expanded at most once for each number of letters left.
import { readStrandSets, type Strand } from '../../solutions/common/strands.ts';

/** The unmatched end of a strand. */
interface Rest {
  readonly length: number;
  /** For each letter: how often it occurs in this rest, and what is left once it is written. */
  readonly counts: readonly number[];
  readonly after: readonly Rest[];
}

console.log(readStrandSets().map(shortestLength).join('\n'));

function shortestLength(strands: readonly Strand[]): number {
  const rests = strands.map(restOf);
  const failedWith = new Uint8Array(6 ** strands.length);
  let length = estimate(rests);
  while (!canFinish(rests, length, failedWith)) length++;
  return length;
}

function canFinish(rests: readonly Rest[], lettersLeft: number, failedWith: Uint8Array): boolean {
  let state = 0;
  for (const rest of rests) state = state * 6 + rest.length;
  if (state === 0) return true;
  if (failedWith[state] >= lettersLeft) return false;
  // Noted before the search, this also stops a letter that matches nothing and so returns to this state.
  failedWith[state] = lettersLeft;
  if (estimate(rests) > lettersLeft) return false;
  const next = rests.slice();
  for (let letter = 0; letter < 4; letter++) {
    for (let strand = 0; strand < rests.length; strand++) next[strand] = rests[strand].after[letter];
    if (canFinish(next, lettersLeft - 1, failedWith)) return true;
  }
  return false;
}

function estimate(rests: readonly Rest[]): number {
  let sum = 0;
  for (let letter = 0; letter < 4; letter++) {
    let most = 0;
    for (const rest of rests) most = Math.max(most, rest.counts[letter]);
    sum += most;
  }
  return sum;
}

function restOf(strand: Strand): Rest {
  const after: Rest[] = [];
  const counts = [0, 0, 0, 0];
  for (const letter of strand) counts[letter]++;
  const rest = { length: strand.length, counts, after };
  for (let letter = 0; letter < 4; letter++)
    after.push(letter === strand[0] ? restOf(strand.slice(1)) : rest);
  return rest;
}
