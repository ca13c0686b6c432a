// Iterative deepening on the exponents: multiplying adds two of them, and dividing subtracts.
//
// A step at most doubles the newest exponent, so a branch ends when doubling at every remaining step would
// still fall short of n. Only steps that use the newest exponent are tried. That is a shortcut, not a theorem:
// solutions/poj3134/all-pairs.ts does without it, and agrees on every n up to 1000.
//
// Cost: exponential in the answer, which is at most 13, once for each distinct n. The last step is a look-up
// rather than a search.
import { readFileSync } from 'node:fs';

const MOST_STEPS = 13;

const chain = new Int32Array(MOST_STEPS + 1);
const isMade = new Uint8Array(2 ** MOST_STEPS + 1);
chain[0] = 1;
isMade[1] = 1;

const targets = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const answers: number[] = [];
for (const target of targets.slice(0, targets.indexOf(0))) {
  answers[target] ??= fewestSteps(target);
  console.log(`${answers[target]}`);
}

function fewestSteps(target: number): number {
  if (target === 1) return 0;
  let steps = 1;
  while (!reaches(target, 0, steps)) steps++;
  return steps;
}

/** Whether `stepsLeft` more steps after chain[0..newest] can make the target. */
function reaches(target: number, newest: number, stepsLeft: number): boolean {
  const last = chain[newest];
  if (stepsLeft === 1) return isMade[Math.abs(target - last)] === 1 || isMade[target + last] === 1;
  for (let other = newest; other >= 0; other--) {
    if (reachesThrough(last + chain[other], target, newest + 1, stepsLeft - 1)) return true;
    if (reachesThrough(Math.abs(last - chain[other]), target, newest + 1, stepsLeft - 1)) return true;
  }
  return false;
}

function reachesThrough(exponent: number, target: number, place: number, stepsLeft: number): boolean {
  const ifAlwaysDoubled = exponent << stepsLeft;
  if (ifAlwaysDoubled < target || isMade[exponent] === 1) return false;
  chain[place] = exponent;
  isMade[exponent] = 1;
  const isReached = reaches(target, place, stepsLeft);
  isMade[exponent] = 0;
  return isReached;
}
