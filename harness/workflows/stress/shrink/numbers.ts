import { chunkLengths, type Pass, type Spot } from './reduce.ts';
import { integerOf, joinRows, type Rows, rowsOf, withToken } from './rows.ts';

/** A number nearer to zero, or undefined if this change has none to offer. */
type Lowering = (value: bigint) => bigint | undefined;

/** Tries 0, 1 and the positive twin of each number. Taking off falling powers of two is then a binary search. */
export function numberPasses(text: string): Pass[] {
  const values = rowsOf(text).flatMap((row) => row.flatMap((token) => integerOf(token) ?? []));
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(Number(value))), 0);
  const lowerings: Lowering[] = [
    (value) => (value === 0n ? undefined : 0n),
    (value) => (value > 1n || value < 0n ? 1n : undefined),
    (value) => (value < 0n ? -value : undefined),
    ...chunkLengths(largest).map((step) => towardsZero(BigInt(step))),
  ];
  return lowerings.map((lower) => (now) => replacements(rowsOf(now), lower));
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
