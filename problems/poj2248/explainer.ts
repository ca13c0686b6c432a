// The checker says what is wrong. This spells out the sums, in the output's chain and in a shortest one.
import { explainer, type Reader } from 'practice-judge/kit';

/** Twice as many as any shortest chain has. */
const MOST_TERMS = 20;

export default explainer({
  explain({ output, answer, show }) {
    show('your chain', sumsOf(readChain(output)));
    show('a shortest chain', sumsOf(readChain(answer)));
  },
});

function readChain(reader: Reader): number[] {
  const chain: number[] = [];
  while (chain.length < MOST_TERMS && /^\d+$/.test(reader.peek() ?? '')) chain.push(Number(reader.word()));
  return chain;
}

function sumsOf(chain: readonly number[]): string[] {
  return chain.map((term, place) => {
    if (place === 0) return `${term}`;
    const earlier = chain.slice(0, place);
    const part = earlier.findLast((one) => earlier.includes(term - one));
    return part === undefined ? `${term} = ?` : `${term} = ${part} + ${term - part}`;
  });
}
