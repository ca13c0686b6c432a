import type { Loop, Step, Value, Variable } from './format.ts';
import type { Table } from './table.ts';

const SPACE = 32;
const LF = 10;
const ZERO = 48;
const MINUS = 45;
const MAX_INT32 = 2 ** 31 - 1;

const encoder = new TextEncoder();
const POWERS_OF_TEN = Int32Array.from({ length: 10 }, (_, exponent) => Number(`1e${exponent}`));
/** "00", "01" and so on to "99". */
const DIGIT_PAIRS = encoder.encode(
  Array.from({ length: 100 }, (_, pair) => `${pair}`.padStart(2, '0')).join(''),
);

/** The text of an input, with one space between values. */
export function printInput(root: Table): Uint8Array {
  const output = new Output();
  printTable(root, output);
  return output.finish();
}

function printTable(table: Table, output: Output): void {
  const { loop, rowCount } = table;
  const [first] = loop.body;
  if (loop.isArray && first.kind === 'value') {
    const column = table.columns[first.variable.id] as Value[];
    for (let row = 0; row < rowCount; row++) printValue(column[row], first.variable, output);
  } else for (let row = 0; row < rowCount; row++) printSteps(loop.body, table, row, output);
  printSentinel(loop, output);
}

function printSteps(steps: readonly Step[], table: Table, row: number, output: Output): void {
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at];
    if (step.kind === 'value')
      printValue((table.columns[step.variable.id] as Value[])[row], step.variable, output);
    else if (step.kind === 'newline') output.endLine();
    else if (step.kind === 'literal') output.word(step.text);
    else if (step.kind === 'loop') printTable((table.inner[step.id] as Table[])[row], output);
    else
      printSteps(
        step.alternatives[(table.columns[step.selector.id] as number[])[row]].body,
        table,
        row,
        output,
      );
  }
}

function printValue(value: Value, { type }: Variable, output: Output): void {
  if (type.kind === 'decimal' && type.places !== undefined) output.word(Number(value).toFixed(type.places));
  else if (typeof value === 'number' && (value | 0) === value && value >= -MAX_INT32) output.int32(value | 0);
  else output.word(`${value}`);
}

function printSentinel({ until, isArray }: Loop, output: Output): void {
  if (isArray || !until?.length) return;
  for (const word of until) output.word(word);
  output.endLine();
}

/** Bytes are written directly, since making a string of each number would take most of the time. */
class Output {
  #bytes = new Uint8Array(64);
  #length = 0;
  #isLineEmpty = true;

  word(text: string): void {
    if (text === '') return;
    this.#startWord(3 * text.length);
    let at = 0;
    if (text.length <= 24)
      for (; at < text.length && text.charCodeAt(at) < 128; at++)
        this.#bytes[this.#length++] = text.charCodeAt(at);
    if (at < text.length)
      this.#length += encoder.encodeInto(text.slice(at), this.#bytes.subarray(this.#length)).written;
  }

  int32(value: number): void {
    this.#startWord(11);
    const bytes = this.#bytes;
    if (value < 0) bytes[this.#length++] = MINUS;
    let rest = Math.abs(value) | 0;
    let digits = rest < 100_000 ? 1 : 6;
    while (digits < 10 && rest >= POWERS_OF_TEN[digits]) digits++;
    const start = this.#length;
    let at = start + digits;
    this.#length = at;
    for (; rest >= 10; at -= 2) {
      const quotient = (rest / 100) | 0;
      const pair = 2 * (rest - Math.imul(quotient, 100));
      bytes[at - 2] = DIGIT_PAIRS[pair];
      bytes[at - 1] = DIGIT_PAIRS[pair + 1];
      rest = quotient;
    }
    if (at > start) bytes[start] = ZERO + rest;
  }

  endLine(): void {
    this.#reserve(1);
    this.#bytes[this.#length++] = LF;
    this.#isLineEmpty = true;
  }

  finish(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  #startWord(mostBytes: number): void {
    this.#reserve(mostBytes + 1);
    if (!this.#isLineEmpty) this.#bytes[this.#length++] = SPACE;
    this.#isLineEmpty = false;
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return;
    const larger = new Uint8Array(Math.max(4 * this.#bytes.length, this.#length + count));
    larger.set(this.finish());
    this.#bytes = larger;
  }
}
