import { type Numeric, normalized } from '../arithmetic.ts';
import { LF, Rejection, shown } from './fault.ts';

const SPACE = 32;
const TAB = 9;
const CR = 13;
const MINUS = 45;
const ZERO = 48;
const INT32_DIGITS = 9;
const SAFE_DIGITS = 15;
const MAX_SHOWN_BYTES = 200;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads an input's words. A value must be on its line; blanks around values, and blank lines, do not matter. */
export class Scanner {
  /** Where the word read last starts. */
  wordStart = 0;
  #offset = 0;
  #isLineUntouched = true;

  constructor(readonly bytes: Uint8Array) {
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) this.#offset = 3;
  }

  /** Written with no plus sign and no leading zero. Undefined if the word is anything else. */
  integer(name: string): Numeric | undefined {
    // Nearly every value is one space and up to nine digits, which need only 32-bit arithmetic.
    const { bytes } = this;
    const start = bytes[this.#offset] === SPACE ? this.#offset + 1 : this.#offset;
    const limit = Math.min(start + INT32_DIGITS, bytes.length - 1);
    let at = start;
    let value = 0;
    for (; at < limit && (bytes[at] - ZERO) >>> 0 <= 9; at++)
      value = (Math.imul(value, 10) + bytes[at] - ZERO) | 0;
    if (
      at === start ||
      (bytes[at] !== SPACE && bytes[at] !== LF) ||
      (bytes[start] === ZERO && at > start + 1)
    )
      return this.#anyInteger(name);
    this.#isLineUntouched = false;
    this.wordStart = start;
    this.#offset = at;
    return value;
  }

  #anyInteger(name: string): Numeric | undefined {
    const { bytes } = this;
    const start = this.#startWord(name);
    const firstDigit = bytes[start] === MINUS ? start + 1 : start;
    let at = firstDigit;
    let value = 0;
    for (; at < bytes.length; at++) {
      const digit = bytes[at] - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    this.#offset = at;
    const isPadded = bytes[firstDigit] === ZERO && at - start > 1;
    if (at === firstDigit || isPadded || (at < bytes.length && !isSeparator(bytes[at]))) return undefined;
    if (at - firstDigit <= SAFE_DIGITS) return firstDigit > start ? -value : value;
    return normalized(BigInt(this.#text(start, at)));
  }

  word(name: string): string {
    const start = this.#startWord(name);
    this.#offset = this.#wordEnd(start);
    return this.#text(start, this.#offset);
  }

  /** Without the blanks at its ends. */
  restOfLine(name: string): string {
    const start = this.#startWord(name);
    let end = this.#lineEnd(start);
    while (isSeparator(this.bytes[end - 1])) end--;
    this.#offset = end;
    return this.#text(start, end);
  }

  /** Takes the empty rest of this line for a value. */
  emptyWord(): string {
    this.wordStart = this.#offset;
    this.#isLineUntouched = false;
    return '';
  }

  /** The next word, left unread. Empty if the line, or for an untouched line the input, has no more. */
  peekWord(): string {
    const start = this.#nextStart();
    return this.#text(start, this.#wordEnd(start));
  }

  /** Reads the next line if it consists of exactly these words. */
  skipLineOf(words: readonly string[]): boolean {
    const start = this.#nextStart();
    const end = this.#lineEnd(start);
    if (this.bytes[start] < 128 && this.bytes[start] !== words[0].charCodeAt(0)) return false;
    if (this.#text(start, end).trim().split(/\s+/).join(' ') !== words.join(' ')) return false;
    this.#offset = Math.min(end + 1, this.bytes.length);
    return true;
  }

  get offset(): number {
    return this.#offset;
  }

  isAtLineEnd(): boolean {
    const at = this.#afterBlanks(this.#offset, false);
    return at === this.bytes.length || this.bytes[at] === LF;
  }

  isAtEnd(): boolean {
    return this.#afterBlanks(this.#offset, true) === this.bytes.length;
  }

  /** A line with no values, as of an empty array, may be blank or missing. */
  endLine(): void {
    if (this.#isLineUntouched) return;
    const at = this.#afterBlanks(this.#offset, false);
    if (at < this.bytes.length && this.bytes[at] !== LF) this.#refuseSurplus(at, 'line');
    this.#offset = Math.min(at + 1, this.bytes.length);
    this.#isLineUntouched = true;
  }

  end(): void {
    if (!this.isAtEnd()) this.#refuseSurplus(this.#nextStart(), 'input');
  }

  /** Refuses the word read last. */
  refuseWord(expected: string, advice = ''): never {
    const end = Math.min(this.#wordEnd(this.wordStart), this.wordStart + MAX_SHOWN_BYTES);
    const found = shown(this.#text(this.wordStart, end));
    throw new Rejection(this.wordStart, 'malformed', `expected ${expected}, found ${found}${advice}`);
  }

  #startWord(name: string): number {
    const start = this.#nextStart();
    if (start === this.bytes.length || this.bytes[start] === LF) {
      const [offset, ended] = this.#isLineUntouched ? [this.#offset, 'input'] : [start, 'line'];
      throw new Rejection(offset, 'missing', `expected ${name}, found the end of the ${ended}`);
    }
    this.#isLineUntouched = false;
    this.wordStart = start;
    return start;
  }

  #nextStart(): number {
    return this.#afterBlanks(this.#offset, this.#isLineUntouched);
  }

  #afterBlanks(start: number, crossesLines: boolean): number {
    const { bytes } = this;
    let at = start;
    while (at < bytes.length && isSeparator(bytes[at]) && (crossesLines || bytes[at] !== LF)) at++;
    return at;
  }

  #wordEnd(start: number): number {
    const { bytes } = this;
    let at = start;
    while (at < bytes.length && !isSeparator(bytes[at])) at++;
    return at;
  }

  #lineEnd(start: number): number {
    const end = this.bytes.indexOf(LF, start);
    return end < 0 ? this.bytes.length : end;
  }

  /** A call of the decoder costs more than reading a short word letter by letter. */
  #text(start: number, end: number): string {
    let text = '';
    let at = start;
    if (end - start <= 20)
      for (; at < end && this.bytes[at] < 128; at++) text += String.fromCharCode(this.bytes[at]);
    return at === end ? text : decoder.decode(this.bytes.subarray(start, end));
  }

  #refuseSurplus(start: number, what: 'line' | 'input'): never {
    const found = shown(this.#text(start, Math.min(this.#lineEnd(start), start + MAX_SHOWN_BYTES)).trimEnd());
    throw new Rejection(start, 'surplus', `expected the end of the ${what}, found ${found}`);
  }
}

/** Only ASCII blanks separate values: a no-break or full-width space would stop scanf too. */
function isSeparator(byte: number): boolean {
  return byte <= SPACE && (byte === SPACE || byte === LF || byte === CR || byte === TAB);
}
