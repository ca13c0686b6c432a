import { Random } from '../kit/random.ts';

/** Seeded factors around 1, log-normal with this standard deviation. */
export function noise(seed: number, deviation: number): () => number {
  const random = new Random(seed);
  return () => {
    const normal = Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
    return Math.exp(deviation * normal);
  };
}
