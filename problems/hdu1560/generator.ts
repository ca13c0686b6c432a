import { generator, type Random } from 'practice-judge/kit';

// The size is the number of letters in each set: 40 is eight strands of five.
export default generator(({ random, size }) => {
  const sets = Array.from({ length: 5 }, () => strandsOf(random, size));
  return [sets.length, ...sets.flatMap((strands) => [strands.length, ...strands])];
});

function strandsOf(random: Random, letters: number): string[] {
  const lengths = new Array<number>(random.int(Math.ceil(letters / 5), Math.min(letters, 8))).fill(1);
  for (let spare = letters - lengths.length; spare > 0; spare--) {
    lengths[random.pick([...lengths.keys()].filter((strand) => lengths[strand] < 5))]++;
  }
  return lengths.map((length) => random.string(length, 'ACGT'));
}
