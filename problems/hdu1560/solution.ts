// IDA*, writing the result one letter at a time. A state is how much of each strand is matched so far.
//
// The obvious estimate is the longest unmatched rest. A stronger one counts each letter by itself: the result
// still needs as many As as the rest with the most As, and likewise for C, G and T. These four add up.
// Many prefixes lead to one state, so a table keeps the most letters with which each state has already failed.
//
// Cost: at most 6^8 states, a byte each, and each is expanded at most once for each number of letters left.
import { readFileSync } from 'node:fs';

/** One string of the input, with A, C, G and T as 0 to 3. */
type Strand = readonly number[];

/** The unmatched end of a strand. */
interface Rest {
  readonly length: number;
  /** For each letter, how often it occurs in this rest. */
  readonly counts: readonly number[];
  /** For each letter, the rest that is left once that letter is written. */
  readonly after: readonly Rest[];
}

const words = readFileSync(0, 'utf8').trim().split(/\s+/);
for (let sets = Number(words.shift()); sets > 0; sets--) {
  const strings = words.splice(0, Number(words.shift()));
  const strands = strings.map((string) => Array.from(string, (letter) => 'ACGT'.indexOf(letter)));
  console.log(`${shortestLength(strands)}`);
}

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
  // A letter that matches nothing leads back to this state. Recording the failure first cuts that branch off too.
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
