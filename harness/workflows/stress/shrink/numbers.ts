import { chunkLengths, type Pass, type Spot } from './reduce.ts';
import { integerOf, joinRows, type Rows, rowsOf, withToken } from './rows.ts';

/** A number nearer to zero, or undefined if this change has none to offer. */
type Lowering = (value: bigint) => bigint | undefined;

const MOST_BOUNDS = 8;

/** Tries 0, 1 and the positive twin of each number. Taking off falling powers of two is then a binary search. */
export function numberPasses(text: string): Pass[] {
  const largest = magnitudesOf(rowsOf(text)).reduce((most, value) => Math.max(most, value), 0);
  const lowerings: Lowering[] = [
    (value) => (value === 0n ? undefined : 0n),
    (value) => (value > 1n || value < 0n ? 1n : undefined),
    (value) => (value < 0n ? -value : undefined),
    ...chunkLengths(largest).map((step) => towardsZero(BigInt(step))),
  ];
  return [
    (now) => halvings(rowsOf(now)),
    ...lowerings.map((lower) => (now: string) => replacements(rowsOf(now), lower)),
  ];
}

/** All the numbers from some bound up at once, which keeps sums and order. The smaller ones are likely counts. */
function halvings(rows: Rows): Spot[] {
  const bounds = [...new Set(magnitudesOf(rows))].filter((bound) => bound > 1).sort((a, b) => a - b);
  return bounds.slice(0, MOST_BOUNDS).map((bound) => () => {
    const halved = (token: string): string => {
      const value = integerOf(token) ?? 0n;
      return Math.abs(Number(value)) >= bound ? `${value / 2n}` : token;
    };
    return [joinRows(rows.map((row) => row.map(halved)))];
  });
}

function magnitudesOf(rows: Rows): number[] {
  return rows.flatMap((row) => row.map((token) => Math.abs(Number(integerOf(token) ?? 0))));
}

function towardsZero(step: bigint): Lowering {
  return (value) => (value > step ? value - step : value < -step ? value + step : undefined);
}

/** Each number alone, and together with its equals: the bug may need a tie, or they may name one vertex. */
function* replacements(rows: Rows, lower: Lowering): Generator<Spot> {
  const seen = new Set<string>();
  for (const [line, row] of rows.entries()) {
    for (const [place, token] of row.entries()) {
      const isFirst = seen.size < seen.add(token).size;
      yield () => {
        const value = integerOf(token);
        const lowered = value === undefined ? undefined : lower(value)?.toString();
        if (lowered === undefined) return [];
        const everywhere = isFirst ? [rows.map((one) => one.map((it) => (it === token ? lowered : it)))] : [];
        return new Set([...everywhere, withToken(rows, line, place, lowered)].map(joinRows));
      };
    }
  }
}
