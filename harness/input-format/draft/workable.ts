import { DescriptionError } from '../description/error.ts';
import { parseFormat } from '../description/parse.ts';
import { generateInput } from '../generate/generate.ts';
import { refuseImpossible } from '../generate/sizes.ts';
import type { Described } from './constraints/describe.ts';

const MOST_DROPPED = 6;
const TRIAL_SIZE = 4;

/** The description without the constraints that keep inputs from being made from it. Undefined if that takes too many. */
export function workable(described: Described, dropped = 0): Described | undefined {
  try {
    const format = parseFormat(described);
    refuseImpossible(format);
    generateInput(format, { seed: 1, size: TRIAL_SIZE });
    return described;
  } catch (error) {
    if (!(error instanceof DescriptionError)) throw error;
    const { part, index } = error.origin;
    if (part === 'format' || dropped === MOST_DROPPED) return undefined;
    const { constraints, guesses } = described;
    const remark = `Left out, because inputs cannot be generated with it: ${constraints[index]}`;
    return workable(
      { ...described, constraints: constraints.toSpliced(index, 1), guesses: [...guesses, remark] },
      dropped + 1,
    );
  }
}
