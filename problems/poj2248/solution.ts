// Iterative deepening: look for a chain of 1 term, then of 2, and so on, so the first one found is a shortest.
//
// Each search is depth-first and holds a single chain. It tries large sums first, tries each sum once, and
// drops a term that would stay below n even if it were doubled at every remaining step.
//
// Cost: exponential in the length of the chain, which is at most 10 terms; memory for one chain.
import { readFileSync } from 'node:fs';

const targets = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const chains = targets.slice(0, targets.indexOf(0)).map(shortestChain);
console.log(chains.map((chain) => chain.join(' ')).join('\n'));

function shortestChain(target: number): number[] {
  const chain = [1];
  let steps = 0;
  while (!extend(chain, target, steps)) steps++;
  return chain;
}

/** On success the chain ends at the target; on failure it is as it was. */
function extend(chain: number[], target: number, stepsLeft: number): boolean {
  const last = chain[chain.length - 1];
  if (last === target) return true;
  if (stepsLeft === 0) return false;
  const tried: number[] = [];
  for (let high = chain.length - 1; high >= 0; high--) {
    for (let low = high; low >= 0; low--) {
      const sum = chain[high] + chain[low];
      if (sum <= last || sum * 2 ** (stepsLeft - 1) < target) break;
      if (sum > target || tried.includes(sum)) continue;
      tried.push(sum);
      chain.push(sum);
      if (extend(chain, target, stepsLeft - 1)) return true;
      chain.pop();
    }
  }
  return false;
}
