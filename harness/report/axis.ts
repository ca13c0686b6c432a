import { scaleLinear, scaleLog } from 'd3-scale';

export interface Axis {
  /** From 0 at one end to 1 at the other. */
  place(value: number): number;
  readonly ticks: readonly number[];
}

/** Room around the extremes, so that no mark lies on the edge. */
const MARGIN = 1.15;

/** For positive values. The ticks are round in `unit`s. */
export function logAxis(values: readonly number[], mostTicks: number, unit = 1): Axis {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[0] / MARGIN, sorted[sorted.length - 1] * MARGIN];
  const scale = scaleLog([low / unit, high / unit], [0, 1]);
  const [from, to] = scale.domain();
  const firstPower = Math.floor(Math.log10(from));
  const powers = Array.from(
    { length: Math.ceil(Math.log10(to)) - firstPower },
    (_, up) => 10 ** (firstPower + up),
  );
  const multiples = (digits: readonly number[]): number[] =>
    powers
      .flatMap((power) => digits.map((digit) => digit * power))
      .filter((tick) => tick >= from && tick <= to);
  const finest = to / from < 5 ? scaleLinear([from, to], [0, 1]).ticks(3) : multiples([1, 2, 5]);
  const ticks = [finest, multiples([1, 3])].find(({ length }) => length <= mostTicks) ?? multiples([1]);
  const every = Math.ceil(ticks.length / mostTicks);
  return {
    place: (value) => scale(value / unit),
    ticks: ticks.filter((_, index) => index % every === 0).map((tick) => tick * unit),
  };
}

/** Sizes that rise by factors go on a logarithmic axis, where a power is a straight line. */
export function sizeAxis(sizes: readonly number[]): Axis & { readonly isLog: boolean } {
  const sorted = [...new Set(sizes)].sort((a, b) => a - b);
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  const isLog = sorted.length > 3 && sorted[sorted.length >> 1] - low < (high - low) / 4;
  if (isLog) {
    const { place, ticks } = logAxis([Math.max(low, 1), high], 5);
    return { isLog, ticks, place: (size) => place(Math.max(size, 1)) };
  }
  const scale = scaleLinear([low, high], [0, 1]);
  return { isLog, place: scale, ticks: scale.ticks(6).filter(Number.isInteger) };
}
