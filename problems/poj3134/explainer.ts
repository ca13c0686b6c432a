import { explainer } from 'practice-judge/kit';

export default explainer({
  explain({ input, output, answer, show }) {
    const target = input.int();
    const fewest = answer.int();
    const claimed = output.int(0, undefined, 'a number of steps');
    if (claimed === fewest) return undefined;
    if (claimed < fewest) return `${claimed} is too few: x^${target} needs ${fewest}.`;
    const steps = stepsTo(target, [1], fewest);
    if (steps?.length) show('a shortest way', steps);
    return steps && `${claimed} is too many: ${fewest} would have been enough for x^${target}.`;
  },
});

/** The reference's search, which here also writes down each step. `made` are the exponents so far. */
function stepsTo(target: number, made: readonly number[], stepsLeft: number): string[] | undefined {
  const last = made[made.length - 1];
  if (last === target) return [];
  if (stepsLeft === 0) return undefined;
  for (const other of made.toReversed()) {
    for (const next of [last + other, last - other]) {
      if (next * 2 ** (stepsLeft - 1) < target || made.includes(next)) continue;
      const rest = stepsTo(target, [...made, next], stepsLeft - 1);
      if (rest) return [`x^${next} = x^${last} ${next > last ? '*' : '/'} x^${other}`, ...rest];
    }
  }
  return undefined;
}
