import type { GeneratedInput } from '../../model/problem.ts';
import type { YamlContent } from '../yaml/parse.ts';

type GenerateKey = NonNullable<YamlContent<'cases'>[number]['generate']>;

/** One of the inputs that a `generate` key asks for. */
export interface RequestedInput {
  readonly generated: GeneratedInput;
  /** Its number within a range, which sets its name apart. */
  readonly number?: number;
}

const MAX_CASES_IN_RANGE = 1000;
/** `1..20`, `{1..20}` or `--seed=1..20`. */
const RANGE_ARGUMENT = /^(.*=)?\{?(\d{1,15})\.\.(\d{1,15})\}?$/;

export function inputsRequestedBy(key: GenerateKey, fail: (message: string) => never): RequestedInput[] {
  const each = (first: number, last: number, make: (number: number) => GeneratedInput): RequestedInput[] => {
    if (last < first || last - first >= MAX_CASES_IN_RANGE)
      fail(
        `a range runs upwards and makes at most ${MAX_CASES_IN_RANGE} cases, but this is ${first}..${last}.`,
      );
    return Array.from({ length: last - first + 1 }, (_, at) => ({
      generated: make(first + at),
      number: first + at,
    }));
  };
  if (!Array.isArray(key)) {
    const { seed = 1, size, shape } = key;
    const make = (one: number): GeneratedInput => ({
      seed: one,
      size,
      ...(shape && { shape, fromFormat: true }),
    });
    return typeof seed === 'number' ? [{ generated: make(seed) }] : each(seed.first, seed.last, make);
  }
  const [generator, ...args] = key;
  if (!generator)
    fail('"generate" is empty. Write a generator and its arguments, as in "generate: gen 1000".');
  const ranges = args.flatMap((arg, at) => (RANGE_ARGUMENT.test(arg) ? [at] : []));
  if (ranges.length === 0) return [{ generated: commandInput(generator, args) }];
  if (ranges.length > 1) fail('a "generate" line may have only one range.');
  const [, prefix = '', first, last] = RANGE_ARGUMENT.exec(args[ranges[0]]) as RegExpExecArray;
  return each(Number(first), Number(last), (number) =>
    commandInput(generator, args.with(ranges[0], prefix + number)),
  );
}

/** A generator on the kit is seeded by its arguments, as testlib's are, and its size is the first number among them. */
function commandInput(generator: string, args: readonly string[]): GeneratedInput {
  const seed = [...args.join('\0')].reduce(
    (hash, letter) => (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0,
    1,
  );
  return {
    seed,
    size: Number(args.find((arg) => /^\d{1,15}$/.test(arg)) ?? 0),
    command: { generator, args },
  };
}
