/** Lets any number work together, or one alone. Whoever waits to be alone goes before those who come later. */
export class Gate {
  #inside = 0;
  #onEmpty: (() => void) | undefined;
  /** Settles when the last who asked to be alone has finished. */
  #solitude: Promise<unknown> | undefined;
  /** How many have entered so far. */
  entries = 0;

  get inside(): number {
    return this.#inside;
  }

  async enter(): Promise<void> {
    while (this.#solitude) await this.#solitude;
    this.#inside++;
    this.entries++;
  }

  leave(): void {
    if (--this.#inside === 0) this.#onEmpty?.();
  }

  /** For one who is inside, and is inside again afterwards. */
  async alone<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.resolve(this.#solitude).then(async () => {
      if (this.#inside > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
      return work();
    });
    const solitude: Promise<unknown> = Promise.allSettled([result]).then(() => {
      if (this.#solitude === solitude) this.#solitude = undefined;
    });
    this.#solitude = solitude;
    this.leave();
    await solitude;
    await this.enter();
    return result;
  }
}
