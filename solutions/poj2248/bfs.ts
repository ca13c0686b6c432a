// Breadth-first search over whole chains, once for all the questions: the first chain to end at n is a shortest.
//
// Chains share their beginnings, so each is a last term and a link to the rest. Every sum here uses the last
// term. That is not safe for every n, but it is up to 100: the reference, which tries all pairs, does no better.
//
// Cost: time and memory for every chain shorter than the longest answer. Deepening avoids that memory.
import { readFileSync } from 'node:fs';

interface Chain {
  readonly last: number;
  readonly rest?: Chain;
}

const targets = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number).slice(0, -1);
const largest = Math.max(...targets);
const queue: Chain[] = [{ last: 1 }];
const shortest: Chain[] = [];
shortest[1] = queue[0];

let head = 0;
for (const target of targets) {
  while (!shortest[target]) expand(queue[head++]);
  console.log(spell(shortest[target]));
}

function expand(chain: Chain): void {
  for (let term: Chain | undefined = chain; term; term = term.rest) {
    const longer = { last: chain.last + term.last, rest: chain };
    if (longer.last > largest) continue;
    shortest[longer.last] ??= longer;
    queue.push(longer);
  }
}

function spell(chain: Chain): string {
  return chain.rest ? `${spell(chain.rest)} ${chain.last}` : '1';
}
