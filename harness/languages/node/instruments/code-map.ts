/** A JavaScript function, as V8's log describes it. */
export interface LoggedFunction {
  /** Empty for an anonymous function, and for a whole script. */
  readonly name: string;
  /** Its script's path or URL. */
  readonly script: string;
  /** Where it starts in its script, once the log has said so. */
  start?: number;
}

/** Bytecode or machine code. */
export interface Code {
  readonly size: number;
  /** That of a built-in, where there is no function. */
  readonly name: string;
  readonly function?: LoggedFunction;
  /** By rising `codeOffset`. */
  positions?: readonly (ScriptPosition & { readonly codeOffset: number })[];
  /** The functions inlined into it, each with the position of its call. */
  inlined?: readonly (ScriptPosition & { readonly function: LoggedFunction | undefined })[];
}

export interface ScriptPosition {
  readonly offset: number;
  /** An index into `inlined`, where the position lies in an inlined function. */
  readonly inlining: number | undefined;
}

/** Which code lies at which address. The garbage collector moves code, and uses its addresses again. */
export class CodeMap {
  readonly #starts: number[] = [];
  readonly #codes: Code[] = [];

  /** Replaces any code that it overlaps. */
  add(start: number, code: Code): void {
    const before = this.#indexAtOrBefore(start);
    const first = this.find(start) ? before : before + 1;
    const overlapped = Math.max(0, this.#indexAtOrBefore(start + code.size - 1) - first + 1);
    this.#starts.splice(first, overlapped, start);
    this.#codes.splice(first, overlapped, code);
  }

  move(from: number, to: number): void {
    const index = this.#indexAtOrBefore(from);
    if (this.#starts[index] !== from) return;
    this.#starts.splice(index, 1);
    this.add(to, this.#codes.splice(index, 1)[0]);
  }

  find(address: number): { code: Code; codeOffset: number } | undefined {
    const index = this.#indexAtOrBefore(address);
    const codeOffset = address - this.#starts[index];
    return index >= 0 && codeOffset < this.#codes[index].size
      ? { code: this.#codes[index], codeOffset }
      : undefined;
  }

  #indexAtOrBefore(address: number): number {
    let [low, high] = [0, this.#starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#starts[middle] <= address) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}
