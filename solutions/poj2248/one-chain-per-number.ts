// expect: WA
//
// Breadth-first search that marks each number as visited. This builds the "power tree".
//
// The mistake: the state is the whole chain, not its last term. Two equally short chains to one number offer
// different terms to add later, and only the first is kept. It is right for every n below 77.
import { readFileSync } from 'node:fs';

const chains = new Map([[1, [1]]]);
for (const [last, chain] of chains) {
  for (const term of chain) {
    const sum = last + term;
    if (sum <= 100 && !chains.has(sum)) chains.set(sum, [...chain, sum]);
  }
}

const targets = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number).slice(0, -1);
for (const target of targets) console.log(chains.get(target)?.join(' '));
