// One sweep for all the questions, in which a step may combine any two exponents.
//
// Rather than aim at one n, list every set of exponents that k steps can make, for k = 1, 2, …, and note when
// each number first appears. A set can be made in many orders, so each step has a queue of candidates, and a
// candidate that is passed over is never taken later: then every set comes up exactly once.
//
// Cost: exponential in the largest answer, but paid once however many questions there are.
import { readFileSync } from 'node:fs';

const targets = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number).slice(0, -1);

const ROOM = 2 ** 14;
const fewest = new Int8Array(ROOM).fill(-1);
const made = new Int32Array(16);
/** Every exponent that is made, passed over or one step away, in the order in which it was first offered. */
const queue = new Int32Array(256);
const isQueued = new Uint8Array(ROOM);
fewest[1] = 0;
queue[0] = 1;
isQueued[0] = isQueued[1] = 1;

let queued = 1;
let smallestOpen = findSmallestOpen();
for (let steps = 1; smallestOpen < Infinity; steps++) take(0, 0, 1, steps);
console.log(targets.map((target) => fewest[target]).join('\n'));

/** Makes queue[place] by step number `step`, and goes on in every way until `steps` are spent. */
function take(place: number, step: number, largest: number, steps: number): void {
  const exponent = queue[place];
  const queuedBefore = queued;
  made[step] = exponent;
  for (let other = 0; other <= step; other++) {
    offer(exponent + made[other], step + 1 === steps, steps);
    offer(Math.abs(exponent - made[other]), step + 1 === steps, steps);
  }
  for (let next = place + 1; next < queued && step + 1 < steps; next++) {
    const nextLargest = Math.max(largest, queue[next]);
    if (nextLargest << (steps - step - 1) >= smallestOpen) take(next, step + 1, nextLargest, steps);
  }
  while (queued > queuedBefore) isQueued[queue[--queued]] = 0;
}

function offer(exponent: number, isLastStep: boolean, steps: number): void {
  if (isLastStep) {
    if (fewest[exponent] >= 0) return;
    fewest[exponent] = steps;
    if (exponent === smallestOpen) smallestOpen = findSmallestOpen();
  } else if (isQueued[exponent] === 0) {
    isQueued[exponent] = 1;
    queue[queued++] = exponent;
  }
}

/** The smallest n that has no answer yet. A set that stays below it, even by doubling at every step, is dropped. */
function findSmallestOpen(): number {
  return Math.min(...targets.filter((target) => fewest[target] < 0));
}
