/** Any number of holders may share it, or one may hold it exclusively. A waiting exclusive holder goes first. */
export class ReadWriteLock {
  #holders = 0;
  #acquisitions = 0;
  #onFree: (() => void) | undefined;
  /** Settles when the last exclusive holder in line has finished. */
  #exclusive: Promise<unknown> | undefined;

  /** Resolves to a function that tells whether anyone else has held the lock since. */
  async acquireShared(): Promise<() => boolean> {
    while (this.#exclusive) await this.#exclusive;
    const wasFree = this.#holders++ === 0;
    const number = ++this.#acquisitions;
    return () => !wasFree || number !== this.#acquisitions;
  }

  releaseShared(): void {
    if (--this.#holders === 0) this.#onFree?.();
  }

  /** Upgrades the caller's shared lock to an exclusive one for the length of `work`. */
  async exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#exclusive).then(async () => {
      if (this.#holders > 0) await new Promise<void>((resolve) => (this.#onFree = resolve));
      return work();
    });
    const exclusive: Promise<unknown> = Promise.allSettled([result]).then(() => {
      if (this.#exclusive === exclusive) this.#exclusive = undefined;
    });
    this.#exclusive = exclusive;
    this.releaseShared();
    await exclusive;
    await this.acquireShared();
    return result;
  }
}
