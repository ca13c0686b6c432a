// expect: WA
//
// Shortest paths over single numbers: n comes from n - 1, n + 1 or n / 2 in one step, or from two factors, since
// x^(ab) is (x^a)^b.
//
// The mistake: a step may reuse any power made on the way, and a table with one cost for each number has
// forgotten which those were. It is right for most small n, which makes it convincing.
import { readFileSync } from 'node:fs';

const LARGEST = 1024;

const steps = Array.from({ length: LARGEST + 2 }, (_, n) => n - 1);
for (let isSettled = false; !isSettled; ) {
  isSettled = true;
  for (let n = 3; n <= LARGEST; n++) {
    let best = Math.min(steps[n - 1], steps[n + 1]) + 1;
    for (let factor = 2; factor * factor <= n; factor++) {
      if (n % factor === 0) best = Math.min(best, steps[factor] + steps[n / factor]);
    }
    if (best >= steps[n]) continue;
    steps[n] = best;
    isSettled = false;
  }
}

const targets = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number).slice(0, -1);
console.log(targets.map((target) => steps[target]).join('\n'));
