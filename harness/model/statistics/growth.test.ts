import { describe, expect, it } from 'vitest';
import { noise } from '../../testing/noise.ts';
import { fitGrowths } from './growth.ts';
import { growthSizes } from './sizes.ts';

const DEPTHS = growthSizes({ min: 0, max: 13 });
const LENGTHS = growthSizes({ min: 1, max: 200_000 });

function seriesOf(sizes, workMs, { idle = 40, jitter = () => 1 } = {}) {
  return {
    readings: sizes.map((size) => ({ size, value: (idle + workMs(size)) * jitter() })),
    idle,
    resolution: 0.5,
  };
}

/** The models of 200 measurements of the same program, each with 5% noise. */
function modelsOf(sizes, workMs, idle = 40) {
  const jitter = noise(1, 0.05);
  return Array.from({ length: 200 }, () => fitGrowths([seriesOf(sizes, workMs, { idle, jitter })])[0]);
}

const shareOf = (models, holds) => models.filter(holds).length / models.length;

describe('the sizes', () => {
  it('cross a narrow range in equal steps that end at the largest', () => {
    expect(DEPTHS).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
    expect(growthSizes({ min: 1, max: 30 })).toEqual([3, 6, 9, 12, 15, 18, 21, 24, 27, 30]);
    expect(growthSizes({ min: 5, max: 5 })).toEqual([5]);
  });

  it('cross a wide range by doubling, after the smallest', () => {
    expect([...LENGTHS.slice(0, 3), ...LENGTHS.slice(-2)]).toEqual([1, 49, 98, 100_000, 200_000]);
  });
});

describe('a fit', () => {
  it.each([2, 4, 7])('finds a factor of %i per step above the start-up', (factor) => {
    const models = modelsOf(DEPTHS, (size) => 8000 * factor ** (size - 13) * (factor > 2 ? 10 : 1));
    const isNear = (model) => model.kind === 'exponential' && Math.abs(model.factor / factor - 1) < 0.1;
    expect(shareOf(models, isNear)).toBeGreaterThan(0.95);
  });

  it.each([1, 2, 3])('finds the power %i', (exponent) => {
    const models = modelsOf(LENGTHS, (size) => 2000 * (size / 200_000) ** exponent, 1);
    const isNear = (model) => model.kind === 'power' && Math.abs(model.exponent - exponent) < 0.15;
    expect(shareOf(models, isNear)).toBeGreaterThan(0.95);
  });

  it('finds the power where even the smallest size is real work', () => {
    const [model] = fitGrowths([
      seriesOf(growthSizes({ min: 1000, max: 8000 }), (size) => (size / 100) ** 2),
    ]);
    expect(model).toMatchObject({ kind: 'power', exponent: expect.closeTo(2, 1) });
  });

  it('does not take a power over a few small sizes for an exponential', () => {
    const models = modelsOf(DEPTHS, (size) => size ** 3);
    expect(shareOf(models, ({ kind }) => kind === 'exponential')).toBeLessThan(0.02);
  });

  it('calls noise alone flat', () => {
    expect(
      shareOf(
        modelsOf(DEPTHS, () => 0),
        ({ kind }) => kind === 'flat',
      ),
    ).toBe(1);
  });

  it.each([
    ['a search that runs out of states', (size) => Math.min(3 ** size, 3 ** 7)],
    ['one jump', (size) => (size > 6 ? 500 : 0)],
    ['only two sizes above the start-up', (size) => 50 * 20 ** (size - 12)],
    ['times that go up and down', (size) => 300 * (size % 3) + 20 * size],
  ])('names no model for %s', (_, workMs) => {
    expect(shareOf(modelsOf(DEPTHS, workMs), ({ kind }) => kind === 'unknown')).toBe(1);
  });

  it('names no model without readings', () => {
    expect(fitGrowths([seriesOf([], () => 0)])).toEqual([{ kind: 'unknown', reason: 'too-few-sizes' }]);
  });

  it('takes factors over the same sizes, so that a hard last size counts against nobody', () => {
    const workMs = (size) => 3 ** (size - 4) * (size === 13 ? 3 : 1);
    const models = fitGrowths([seriesOf(DEPTHS, workMs), seriesOf(DEPTHS.slice(0, -1), workMs)]);
    const same = { kind: 'exponential', factor: expect.closeTo(3, 1), sizes: [9, 12] };
    expect(models).toMatchObject([same, same]);
  });

  it('takes exponents over the same sizes too', () => {
    const workMs = (size) => (size / 500) ** 2;
    const [whole, stopped] = fitGrowths([seriesOf(LENGTHS, workMs), seriesOf(LENGTHS.slice(0, -2), workMs)]);
    expect(whole).toMatchObject({ kind: 'power', sizes: [6250, 50_000] });
    expect(stopped).toEqual(whole);
  });

  it('marks a factor that shares too few sizes with the others', () => {
    const [late, early] = [(size) => 4 ** (size - 6), (size) => 4 ** (size + 2)];
    const models = fitGrowths([
      seriesOf(DEPTHS.slice(0, 7), early),
      seriesOf(DEPTHS, late),
      seriesOf(DEPTHS, late),
    ]);
    expect(models.map(({ isOnOtherSizes }) => isOnOtherSizes)).toEqual([true, undefined, undefined]);
  });

  it('gives an interval that holds the true factor nine times in ten or more, and is not much wider than the noise', () => {
    const models = modelsOf(DEPTHS, (size) => 3 ** (size - 4));
    expect(shareOf(models, ({ interval: [low, high] }) => low <= 3 && 3 <= high)).toBeGreaterThan(0.9);
    expect(shareOf(models, ({ interval: [low, high] }) => high - low < 0.6)).toBeGreaterThan(0.9);
  });
});
