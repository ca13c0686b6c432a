/**
 * `strict`: values stay on their line, one space apart. `padded`: the same, with any blanks around them.
 * `free`: line ends count as blanks too. All three allow trailing blanks and trailing blank lines.
 */
export type Spacing = 'strict' | 'padded' | 'free';

// Only ASCII blanks separate values: scanf does not skip a no-break or full-width space, so neither does this.
const NOT_BLANK = /[^ \t-\r]/;
const WORD = /[^ \t-\r]+/;
const BLANKS_AND_WORD = /^([ \t-\r]*)([^ \t-\r]+)/;
const WHOLE_NUMBER = /^(0|-?[1-9]\d*)$/;
const UNICODE_SPACES = /[^\S \t-\r]|\u200b/g;

/** Text that a reader refused. Lines and columns count from 1. */
export class Refusal extends Error {
  constructor(
    readonly reader: Reader,
    readonly line: number,
    readonly column: number,
    readonly reason: string,
  ) {
    super(`${reader.name} line ${line}, column ${column}: ${reason}`);
  }
}

/** Reads values one after another, and refuses the first that is not what was asked for. */
export class Reader {
  /**
   * The current line; undefined past the end. It is fetched only when a value is asked for, so that an
   * interactor never waits for a line that the solution has no reason to send yet.
   */
  #text: string | undefined;
  #isFetched = false;
  #lineNumber = 1;
  #offset = 0;
  #lastRead = { line: 1, column: 1 };
  /** Lines that `atEnd` or `peek` fetched in advance: any blank ones, then the first that has text. */
  readonly #ahead: string[] = [];

  constructor(
    readonly name: string,
    private readonly fetchLine: () => string | undefined,
    private readonly spacing: Spacing,
  ) {}

  static of(name: string, text: string, spacing: Spacing): Reader {
    let start = 0;
    const fetchLine = (): string | undefined => {
      if (start >= text.length) return undefined;
      const newline = text.indexOf('\n', start);
      const line = text.slice(start, newline < 0 ? text.length : newline);
      start += line.length + 1;
      return line;
    };
    return new Reader(name, fetchLine, spacing);
  }

  /** A whole number, written with no plus sign and no leading zero. */
  int(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, what = 'a whole number'): number {
    return this.#within(WHOLE_NUMBER, Number, min, max, what);
  }

  ints(count: number, min?: number, max?: number, what?: string): number[] {
    return Array.from({ length: count }, () => this.int(min, max, what));
  }

  /** `int` for numbers past 2^53. By default they must fit 64 bits. */
  bigint(min = -(2n ** 63n), max = 2n ** 63n - 1n, what = 'a whole number'): bigint {
    return this.#within(WHOLE_NUMBER, BigInt, min, max, what);
  }

  number(min = -Number.MAX_VALUE, max = Number.MAX_VALUE, what = 'a number'): number {
    return this.#within(/^-?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/, Number, min, max, what);
  }

  /** A run of characters with no blank in it, which `pattern` must match as a whole. */
  word(pattern?: RegExp, what = pattern ? `a word like ${pattern.source}` : 'a word'): string {
    const word = this.#token(what);
    const fits = !pattern || new RegExp(`^(?:${pattern.source})$`, pattern.flags).test(word);
    if (!fits || word.search(UNICODE_SPACES) >= 0) this.fail(`expected ${what}, found ${quote(word)}`);
    return word;
  }

  /** `int`, then `endLine`. */
  intLine(min?: number, max?: number, what?: string): number {
    const value = this.int(min, max, what);
    this.endLine();
    return value;
  }

  /** `word`, then `endLine`. */
  wordLine(pattern?: RegExp, what?: string): string {
    const word = this.word(pattern, what);
    this.endLine();
    return word;
  }

  /** `count` values from `read`, refusing the first that comes a second time. */
  distinct<T extends string | number>(count: number, read: () => T): T[] {
    const seen = new Set<T>();
    while (seen.size < count) {
      const value = read();
      if (seen.has(value)) this.fail(`${quote(`${value}`)} appears twice`);
      seen.add(value);
    }
    return [...seen];
  }

  /** The rest of the line as it stands; the reader moves on to the next line. */
  line(): string {
    const text = this.#current();
    this.#mark();
    if (text === undefined) this.fail(`expected a line, found the end of the ${this.name}`);
    const rest = text.slice(this.#offset);
    this.#nextLine();
    return rest;
  }

  /** The next word, left unread; undefined if there is none. */
  peek(): string | undefined {
    const looksFurther = this.spacing === 'free' && this.atLineEnd();
    return WORD.exec((looksFurther ? this.#nextFilledLine() : this.#rest()) ?? '')?.[0];
  }

  atLineEnd(): boolean {
    return !NOT_BLANK.test(this.#rest());
  }

  /** Requires that nothing is left on this line, and moves on to the next. */
  endLine(): void {
    if (!this.atLineEnd()) this.#refuseSurplus('the end of the line');
    this.#nextLine();
  }

  /** Whether only blanks are left. */
  atEnd(): boolean {
    return this.atLineEnd() && this.#nextFilledLine() === undefined;
  }

  /** Requires that only blanks are left. */
  end(): void {
    if (this.atEnd()) return;
    while (this.atLineEnd()) this.#nextLine();
    this.#refuseSurplus(`the end of the ${this.name}`);
  }

  /** Refuses the text, at the value read last, unless the condition holds. */
  require(condition: boolean, reason: string): void {
    if (!condition) this.fail(reason);
  }

  fail(reason: string): never {
    throw new Refusal(this, this.#lastRead.line, this.#lastRead.column, reason);
  }

  #within<T>(form: RegExp, parse: (token: string) => T, min: T, max: T, what: string): T {
    const token = this.#token(what);
    if (!form.test(token)) this.fail(`expected ${what}, found ${quote(token)}`);
    const value = parse(token);
    if (value < min || value > max)
      this.fail(`expected ${what} from ${min} to ${max}, found ${quote(token)}`);
    return value;
  }

  #token(what: string): string {
    if (this.spacing === 'free') while (this.#current() !== undefined && this.atLineEnd()) this.#nextLine();
    const [, blanks = '', token] = BLANKS_AND_WORD.exec(this.#rest()) ?? [];
    const wantedBlanks = this.#offset === 0 ? '' : ' ';
    this.#mark();
    if (token === undefined) {
      this.fail(
        `expected ${what}, found the end of the ${this.#current() === undefined ? this.name : 'line'}`,
      );
    }
    if (this.spacing === 'strict' && blanks !== wantedBlanks) {
      this.fail(`expected ${wantedBlanks ? 'one space' : 'no blank'} before ${quote(token)}`);
    }
    this.#offset += blanks.length;
    this.#mark();
    this.#offset += token.length;
    return token;
  }

  #refuseSurplus(expected: string): never {
    this.#offset += this.#rest().search(NOT_BLANK);
    this.#mark();
    this.fail(`expected ${expected}, found ${quote(this.#rest().replace(/(?<![ \t-\r])[ \t-\r]+$/, ''))}`);
  }

  #mark(): void {
    this.#lastRead = { line: this.#lineNumber, column: this.#offset + 1 };
  }

  #rest(): string {
    return this.#current()?.slice(this.#offset) ?? '';
  }

  #current(): string | undefined {
    if (!this.#isFetched) this.#text = (this.#ahead.shift() ?? this.fetchLine())?.replace(/\r$/, '');
    this.#isFetched = true;
    return this.#text;
  }

  #nextLine(): void {
    if (this.#current() === undefined) return;
    this.#isFetched = false;
    this.#lineNumber++;
    this.#offset = 0;
  }

  #nextFilledLine(): string | undefined {
    while (!NOT_BLANK.test(this.#ahead.at(-1) ?? '')) {
      const line = this.fetchLine();
      if (line === undefined) return undefined;
      this.#ahead.push(line);
    }
    return this.#ahead.at(-1);
  }
}

/** A space that is not ASCII is spelled out, since on the screen it looks like one that is. */
function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  const spell = (blank: string) => `<U+${blank.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;
  return `"${shown.replace(UNICODE_SPACES, spell)}"`;
}
