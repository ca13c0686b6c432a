import { describe, expect, it } from 'vitest';
import { noise } from '../../testing/noise.ts';
import { median, medianInterval } from './order.ts';
import { comparePaired } from './paired.ts';

const TRIALS = 2000;
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** The share of simulated comparisons for which `holds` is true. `drift` slows both runs of a round alike. */
function shareOf({ rounds, ratio, jitter, drift = () => 1 }, holds) {
  const results = upTo(TRIALS).map(() => {
    const loads = upTo(rounds).map(drift);
    const timesOf = (ms) => loads.map((load) => ms * load * jitter());
    return comparePaired(timesOf(100 * ratio), timesOf(100));
  });
  return results.filter(holds).length / TRIALS;
}

describe('the interval for a median', () => {
  it('needs six values', () => {
    expect(medianInterval(upTo(5))).toBeNull();
  });

  it.each([
    [6, [1, 6]],
    [8, [1, 8]],
    [9, [2, 8]],
    [12, [3, 10]],
    [20, [6, 15]],
    [100, [40, 61]],
    [2000, [956, 1045]],
  ])('takes the ranks of the sign test from %i values', (count, ranks) => {
    expect(medianInterval(upTo(count).reverse())).toEqual(ranks);
  });

  it('lies around the median', () => {
    expect([median([5, 1, 3]), median([4, 1, 3, 2])]).toEqual([3, 2.5]);
  });

  it.each([6, 9, 20])('holds the true ratio in 95%% of comparisons of %i rounds', (rounds) => {
    const holds = ({ interval: [low, high] }) => low <= 1.5 && 1.5 <= high;
    expect(shareOf({ rounds, ratio: 1.5, jitter: noise(rounds, 0.1) }, holds)).toBeGreaterThanOrEqual(0.95);
  });
});

describe('paired rounds', () => {
  const cases = [6, 9, 12, 17, 20].flatMap((rounds) => [0.05, 0.3].map((deviation) => [rounds, deviation]));
  it.each(cases)(
    'tell identical solutions apart in at most 5%%: %i rounds, noise %d',
    (rounds, deviation) => {
      const simulation = { rounds, ratio: 1, jitter: noise(rounds, deviation) };
      expect(shareOf(simulation, ({ standing }) => standing !== 'tie')).toBeLessThanOrEqual(0.05);
    },
  );

  it.each([9, 12, 15, 17, 20])(
    'find a 20%% difference under 5%% noise in at least 95%%: %i rounds',
    (rounds) => {
      const jitter = noise(rounds, 0.05);
      expect(shareOf({ rounds, ratio: 1.2, jitter }, (one) => one.standing === 'slower')).toBeGreaterThan(
        0.95,
      );
      expect(shareOf({ rounds, ratio: 1 / 1.2, jitter }, (one) => one.standing === 'faster')).toBeGreaterThan(
        0.95,
      );
    },
  );

  it('still find it in 90% with the fewest rounds that give an interval', () => {
    const simulation = { rounds: 6, ratio: 1.2, jitter: noise(1, 0.05) };
    expect(shareOf(simulation, ({ standing }) => standing === 'slower')).toBeGreaterThan(0.9);
  });

  it('find it although the load changes twofold from round to round', () => {
    const simulation = { rounds: 9, ratio: 1.2, jitter: noise(1, 0.05), drift: noise(2, 0.7) };
    expect(shareOf(simulation, ({ standing }) => standing === 'slower')).toBeGreaterThan(0.95);
  });

  it('call a steady 2% a tie', () => {
    expect(comparePaired(Array(20).fill(102), Array(20).fill(100))).toEqual({
      ratio: 1.02,
      interval: [1.02, 1.02],
      standing: 'tie',
      verdict: 'tie',
    });
  });

  it.each([
    ['too few rounds', [35, 35], [10, 10]],
    ['one wild round', [35, 35, 35, 35, 35, 9], Array(6).fill(10)],
  ])('are unsure of a 3.5-fold difference with %s', (_, samples, baseline) => {
    expect(comparePaired(samples, baseline)).toMatchObject({
      ratio: 3.5,
      standing: 'tie',
      verdict: 'unsure',
    });
  });

  it('pair only the rounds that both ran', () => {
    const [short, long] = [Array(6).fill(200), [...Array(6).fill(100), ...Array(14).fill(900)]];
    expect([comparePaired(short, long).ratio, comparePaired(long, short).ratio]).toEqual([2, 0.5]);
  });

  it.each([
    [[5000], [100, 101, 99], 'slower'],
    [[100], [5000], 'faster'],
    [[1500], [1000], 'tie'],
    [[3], [1], 'tie'],
    [[0], [0], 'tie'],
  ])('without an interval, call %j against %j %s', (samples, baseline, standing) => {
    expect(comparePaired(samples, baseline)).toMatchObject({ interval: null, standing });
  });
});
