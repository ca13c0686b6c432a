import { withFormat } from '../../input-format/description/load.ts';
import { generateInput } from '../../input-format/generate/generate.ts';
import { validateInput } from '../../input-format/validate/validate.ts';
import type { Data } from '../../model/data.ts';
import type { Description } from '../../model/description.ts';
import { FilteredOutError } from '../../model/errors.ts';
import { describeInvalid, type InvalidInput } from '../../model/invalid-input.ts';
import type { GeneratedInput } from '../../model/problem.ts';
import { MIB } from '../../model/units.ts';
import { readAll } from '../../platform/data.ts';

/** These decide which input a seed gives, so they must not change. */
const SAME_SHAPE_ATTEMPTS = 8;
const MAX_ATTEMPTS = 400;
const MAX_ATTEMPT_BYTES = 128 * MIB;

/** The first of the seed's series of inputs that `filter`, a hand-written validator, accepts. */
export async function generateFromFormat(
  description: Description,
  { seed, size, shape }: GeneratedInput,
  filter: (input: Data) => Promise<InvalidInput | undefined>,
): Promise<Data> {
  for (let attempt = 0, bytes = 0; ; attempt++) {
    const order = {
      seed: (seed + attempt * 2 ** 32) % 2 ** 53,
      size,
      shape: attempt < SAME_SHAPE_ATTEMPTS ? shape : undefined,
    };
    const { buffer, byteOffset, length } = withFormat(description, (format) => generateInput(format, order));
    const input = Buffer.from(buffer, byteOffset, length);
    const invalid = await filter(input);
    if (!invalid) return input;
    bytes += length;
    if (attempt + 1 < MAX_ATTEMPTS && bytes < MAX_ATTEMPT_BYTES) continue;
    throw new FilteredOutError(
      `the validator refuses all ${attempt + 1} inputs made from the format (${describeInvalid(invalid)}). ` +
        'State more of its rules under "constraints", or write a generator.',
    );
  }
}

export function validateByFormat(
  description: Description,
  input: Data,
  group?: string,
): InvalidInput | undefined {
  const fault = withFormat(description, (format) => validateInput(format, readAll(input)));
  return (
    fault && {
      line: fault.line,
      column: fault.column,
      reason: group === undefined ? fault.reason : `${fault.reason}, in the group ${group}`,
    }
  );
}
