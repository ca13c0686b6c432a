/** A priority queue: `pop` gives the item of least priority. Both operations take O(log n) time. */
export class MinHeap<T> {
  // A binary tree laid out level by level, so the children of slot i are 2i + 1 and 2i + 2.
  // No slot has a smaller priority than its parent, which keeps the least one in slot 0.
  readonly #priorities: number[] = [];
  readonly #items: T[] = [];

  get size(): number {
    return this.#items.length;
  }

  /** Opens a gap at the bottom and lifts it until the new item belongs there. */
  push(priority: number, item: T): void {
    let gap = this.size;
    while (gap > 0) {
      const parent = (gap - 1) >> 1;
      if (this.#priorities[parent] <= priority) break;
      this.#put(gap, this.#priorities[parent], this.#items[parent]);
      gap = parent;
    }
    this.#put(gap, priority, item);
  }

  /** Takes the top, and sinks the gap that it leaves until the last item belongs there. */
  pop(): T {
    if (this.size === 0) throw new RangeError('pop from an empty heap');
    const least = this.#items[0];
    const last = this.size - 1;
    const priority = this.#priorities[last];
    let gap = 0;
    for (let child = 1; child < last; child = 2 * gap + 1) {
      if (child + 1 < last && this.#priorities[child + 1] < this.#priorities[child]) child++;
      if (priority <= this.#priorities[child]) break;
      this.#put(gap, this.#priorities[child], this.#items[child]);
      gap = child;
    }
    this.#put(gap, priority, this.#items[last]);
    this.#priorities.pop();
    this.#items.pop();
    return least;
  }

  #put(slot: number, priority: number, item: T): void {
    this.#priorities[slot] = priority;
    this.#items[slot] = item;
  }
}
