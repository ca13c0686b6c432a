/** Union-find over the numbers from 0, with path halving. */
export class DisjointSets {
  readonly #parent: Int32Array;

  constructor(size: number) {
    this.#parent = new Int32Array(size).map((_, member) => member);
  }

  find(member: number): number {
    const parent = this.#parent;
    let at = member;
    while (parent[at] !== at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  /** False if they were in one set already. */
  join(one: number, other: number): boolean {
    const a = this.find(one);
    const b = this.find(other);
    this.#parent[a] = b;
    return a !== b;
  }
}
