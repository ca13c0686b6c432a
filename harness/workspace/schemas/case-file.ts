import { array, strictObject } from 'zod/mini';
import { amount, flag, hinted, key, line, text, wholeNumber } from './fields.ts';

let schema: ReturnType<typeof makeSchema> | undefined;

/** Made on first use, and once: a problem may have many case files. */
export function caseFileSchema() {
  schema ??= makeSchema();
  return schema;
}

function makeSchema() {
  const generate = strictObject({
    seed: key(wholeNumber(), 'Default 1.'),
    size: hinted(wholeNumber(), { description: 'Within the sizes that problem.yaml gives.' }),
  });
  return array(
    strictObject({
      name: key(line(), 'Unique within the problem.'),
      sample: key(flag(), 'Whether it is shown with the statement.'),
      input: key(text(), 'Exactly as typed. For several lines, write "input: |" and indent them below it.'),
      generate: key(generate, "In place of input: what to call the problem's generator with."),
      output: key(text(), 'The answer. Without it, the reference solution supplies one.'),
      group: key(line(), 'The group of problem.yaml that it belongs to.'),
      points: key(amount(), 'Its worth in a group that is scored by sum.'),
    }),
  );
}
