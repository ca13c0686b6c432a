import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MinHeap } from './heap.ts';

test('pops the least priority, however pushes and pops are mixed', () => {
  const steps = fc.array(fc.option(fc.integer({ min: -20, max: 20 }), { freq: 3 }), { size: 'medium' });
  const agreesWithSorting = fc.property(steps, (priorities) => {
    const heap = new MinHeap<string>();
    const sorted: number[] = [];
    for (const priority of priorities) {
      if (priority !== null) {
        heap.push(priority, `item ${priority}`);
        sorted.push(priority);
        sorted.sort((a, b) => a - b);
      } else if (sorted.length > 0) expect(heap.pop()).toBe(`item ${sorted.shift()}`);
    }
    expect(heap.size).toBe(sorted.length);
    for (const priority of sorted) expect(heap.pop()).toBe(`item ${priority}`);
  });
  fc.assert(agreesWithSorting, { seed: 1 });
});

test('refuses to pop when empty', () => {
  expect(() => new MinHeap().pop()).toThrow('empty heap');
});
