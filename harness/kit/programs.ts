import { Random } from './random.ts';
import { Reader, Refusal } from './reader.ts';

/** Where and why a text was refused. */
export interface Fault {
  readonly line: number;
  readonly column: number;
  readonly reason: string;
}

export interface KitValidator {
  readonly role: 'validator';
  call(input: string): Fault | undefined;
}

/**
 * `check` reads the whole input and ends every line with `endLine()`. With `padded`, any blanks may stand
 * around the values; otherwise they are one space apart.
 */
export function validator(check: (input: Reader) => void, options: { padded?: boolean } = {}): KitValidator {
  return {
    role: 'validator',
    call(text) {
      const input = Reader.of('input', text, options.padded ? 'padded' : 'strict');
      return faultOf(input, () => {
        assertNotBooleanOrPromise(check(input));
        input.end();
      });
    },
  };
}

export interface GeneratorTools {
  readonly random: Random;
  /** How large or hard an input to make, within `sizes` in problem.yaml. */
  readonly size: number;
  /** Those of a line such as `generate: gen 1000 --max=2`. They seed `random`, and the first number is the size. */
  readonly args: readonly string[];
}

type Value = string | number | bigint;

/** The whole text, or its lines. A line that is a list has its values one space apart. */
export type GeneratedText = string | readonly (Value | readonly Value[])[];

export interface KitGenerator {
  readonly role: 'generator';
  /** `args` is a list in JSON. */
  call(seed: number, size: number, args?: string): string;
}

export function generator(make: (tools: GeneratorTools) => GeneratedText): KitGenerator {
  return {
    role: 'generator',
    call(seed, size, args = '[]') {
      const made = make({ random: new Random(seed), size, args: JSON.parse(args) });
      if (typeof made === 'string') return made;
      if (!Array.isArray(made)) throw new TypeError('a generator must return a text, or a list of lines');
      return made.map((line) => `${typeof line === 'object' ? line.join(' ') : line}\n`).join('');
    },
  };
}

export interface CheckerTools {
  readonly input: Reader;
  /** What the solution wrote. Whatever this reader refuses is WA; a refusal by the other two is JE. */
  readonly output: Reader;
  /** The case's answer, or the reference's. */
  readonly answer: Reader;
}

/** What a checker or an interactor may return when it does not reject. */
export interface Credit {
  /** The share of the case's points earned, from 0 to 1. Less than 1 is WA with a partial score. */
  readonly score?: number;
  readonly message?: string;
}

export interface KitChecker {
  readonly role: 'checker';
  call(input: string, output: string, answer: string): { readonly fault?: Fault; readonly credit?: Credit };
}

/** `check` accepts by returning. Output that it leaves unread is WA. */
// biome-ignore lint/suspicious/noConfusingVoidType: most checkers return nothing
export function checker(check: (tools: CheckerTools) => Credit | void): KitChecker {
  return {
    role: 'checker',
    call(inputText, outputText, answerText) {
      const input = Reader.of('input', inputText, 'free');
      const output = Reader.of('output', outputText, 'free');
      const answer = Reader.of('answer', answerText, 'free');
      let credit: Credit | undefined;
      const fault = faultOf(output, () => {
        credit = creditIn(check({ input, output, answer }));
        output.end();
      });
      return fault ? { fault } : { credit };
    },
  };
}

/** Runs `work`, and returns the fault if `reader` refuses its text. Any other error is thrown on to the caller. */
export function faultOf(reader: Reader, work: () => void): Fault | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal) || error.reader !== reader) throw error;
    return { line: error.line, column: error.column, reason: error.reason };
  }
}

/**
 * Throws if the setter's function returned a boolean or a promise. Programs are built without a type check, so
 * `return false` would otherwise count as accepting.
 */
function assertNotBooleanOrPromise(returned: unknown): void {
  if (returned instanceof Promise) {
    returned.catch(() => {});
    throw new TypeError('it must not be async');
  }
  if (typeof returned === 'boolean')
    throw new TypeError(`it returned ${returned}. To reject, call require(condition, reason) on a reader`);
}

export function creditIn(returned: unknown): Credit | undefined {
  assertNotBooleanOrPromise(returned);
  if (returned === undefined || returned === null) return undefined;
  if (
    typeof returned === 'object' &&
    Object.keys(returned).every((key) => key === 'score' || key === 'message')
  )
    return returned;
  throw new TypeError('it must return nothing, or { score, message }');
}
