import { checker, type Reader } from 'practice-judge/kit';

export default checker(({ input, output, answer }) => {
  for (let target = input.int(); target !== 0; target = input.int()) {
    const fewest = readChain(answer, target);
    const length = readChain(output, target);
    output.require(length <= fewest, `the chain for ${target} has ${length} terms, but ${fewest} are enough`);
    answer.require(fewest <= length, `the output has a shorter chain for ${target}`);
  }
});

/** Reads a line that must be an addition chain for `target`, and returns its number of terms. */
function readChain(reader: Reader, target: number): number {
  const chain = [reader.int(undefined, undefined, `a chain for ${target}`)];
  reader.require(chain[0] === 1, `the chain for ${target} starts at ${chain[0]}, not at 1`);
  let last = 1;
  while (!reader.atLineEnd()) {
    const term = reader.int(1, target, 'a term');
    reader.require(term > last, `${term} follows ${last}, but a chain must increase`);
    const isSum = chain.some((earlier) => chain.includes(term - earlier));
    reader.require(isSum, `${term} is not the sum of two earlier terms`);
    chain.push(term);
    last = term;
  }
  reader.require(last === target, `the chain for ${target} ends at ${last}`);
  return chain.length;
}
