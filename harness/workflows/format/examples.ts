import { withFormat } from '../../input-format/description/load.ts';
import { generateInput } from '../../input-format/generate/generate.ts';
import type { Description } from '../../model/description.ts';

const ORDERS = [
  { seed: 1, size: 1, shape: 'least' },
  { seed: 2, size: 3, shape: 'small' },
  { seed: 3, size: 4, shape: 'random' },
];
const MOST_EXAMPLE_BYTES = 2000;

/** A few small inputs, by which the user can see whether the description is the problem's. */
export function examplesOf(description: Description): string[] {
  const inputs = withFormat(description, (format) => ORDERS.map((order) => generateInput(format, order)));
  return [...new Set(inputs.map((input) => new TextDecoder().decode(input.subarray(0, MOST_EXAMPLE_BYTES))))];
}
