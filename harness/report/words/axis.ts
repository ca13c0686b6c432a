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
  const [low, high] = [Math.min(...values) / MARGIN, Math.max(...values) * MARGIN];
  const scale = scaleLog([low / unit, high / unit], [0, 1]);
  const round = scale.ticks(100).map((tick) => ({ tick: tick * unit, lead: tick.toExponential()[0] }));
  const leading = (digits: string): number[] =>
    round.filter(({ lead }) => digits.includes(lead)).map(({ tick }) => tick);
  const ticks =
    high / low < 5
      ? scaleLinear(scale.domain(), [0, 1])
          .ticks(3)
          .map((tick) => tick * unit)
      : leading('125');
  const sparser =
    [ticks, leading('13'), leading('1')].find(({ length }) => length <= mostTicks) ?? leading('1');
  const every = Math.ceil(sparser.length / mostTicks);
  return { place: (value) => scale(value / unit), ticks: sparser.filter((_, index) => index % every === 0) };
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
