import { divideIntoSubcases } from '../../../input-format/subcases.ts';
import type { SubcaseLayout } from '../../../model/problem.ts';
import { countOfParts, frameInput, partsOf } from '../../../model/subcases.ts';
import { chunkLengths, type Pass, type Spot } from './reduce.ts';

/** Undefined if the problem has no sub-cases, or this text does not divide into them. */
export function subcaseCount(text: string, layout: SubcaseLayout | undefined): number | undefined {
  const divided = layout && divideIntoSubcases(text, layout);
  return divided && countOfParts(divided);
}

/** Leaves out runs of sub-cases, long ones first. */
export function subcasePasses(text: string, layout: SubcaseLayout | undefined): Pass[] {
  if (!layout) return [];
  const lengths = chunkLengths(subcaseCount(text, layout) ?? 0);
  return lengths.map((length) => (current) => removals(current, length, layout));
}

/** The sub-cases of all the texts as one input. Undefined if one of them does not divide. */
export function joinSubcases(texts: readonly string[], layout: SubcaseLayout): string | undefined {
  const inputs = texts.flatMap((text) => divideIntoSubcases(text, layout) ?? []);
  if (inputs.length < texts.length) return undefined;
  const parts = inputs.map((input) => partsOf(input, 0, countOfParts(input))).join('');
  const count = inputs.reduce((sum, input) => sum + countOfParts(input), 0);
  return frameInput(parts, count, layout);
}

function* removals(text: string, length: number, layout: SubcaseLayout): Generator<Spot> {
  const input = divideIntoSubcases(text, layout);
  const count = input ? countOfParts(input) : 0;
  if (!input || count <= length) return;
  for (let first = 0; first < count; first += length) {
    const end = Math.min(count, first + length);
    yield () => [
      frameInput(partsOf(input, 0, first) + partsOf(input, end, count), count - (end - first), layout),
    ];
  }
}
