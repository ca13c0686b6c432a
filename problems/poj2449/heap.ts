interface Entry<T> {
  readonly priority: number;
  readonly item: T;
}

/**
 * A binary heap: a tree laid out level by level, in which no entry has a smaller priority than its parent.
 * `push` and `pop` take O(log n) time.
 */
export class MinHeap<T> {
  readonly #entries: Entry<T>[] = [];

  get size(): number {
    return this.#entries.length;
  }

  /** Adds the item at the bottom, and lifts it while it is smaller than its parent. */
  push(priority: number, item: T): void {
    let slot = this.#entries.push({ priority, item }) - 1;
    while (slot > 0 && this.#isSmaller(slot, parentOf(slot))) {
      this.#swap(slot, parentOf(slot));
      slot = parentOf(slot);
    }
  }

  /** Removes the item of least priority. The last entry takes its place, and sinks while a child is smaller. */
  pop(): T {
    this.#swap(0, this.size - 1);
    const { item } = this.#entries.pop() as Entry<T>;
    for (let child = 1; child < this.size; child = 2 * child + 1) {
      if (child + 1 < this.size && this.#isSmaller(child + 1, child)) child++;
      if (!this.#isSmaller(child, parentOf(child))) break;
      this.#swap(child, parentOf(child));
    }
    return item;
  }

  #isSmaller(slot: number, other: number): boolean {
    return this.#entries[slot].priority < this.#entries[other].priority;
  }

  #swap(slot: number, other: number): void {
    const entry = this.#entries[slot];
    this.#entries[slot] = this.#entries[other];
    this.#entries[other] = entry;
  }
}

function parentOf(slot: number): number {
  return Math.floor((slot - 1) / 2);
}
