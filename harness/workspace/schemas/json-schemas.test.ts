import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { fromJSONSchema } from 'zod';
import { packageRoot } from '../../platform/locations.ts';
import { jsonSchemas } from './json-schemas.ts';

const schemas = jsonSchemas();
/** As an editor reads it: `3` is a number there. */
const accepts = (name, yaml) => fromJSONSchema(schemas[name]).safeParse(parse(yaml)).success;

it.each(Object.keys(schemas))('has a current docs/schemas/%s (vitest -u writes it)', async (name) => {
  const text = `${JSON.stringify(schemas[name], null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(join(packageRoot, 'docs/schemas', name));
});

it("lets editors accept every shipped problem's files", () => {
  const folder = join(packageRoot, 'problems');
  const files = readdirSync(folder, { recursive: true }).filter((path) =>
    /(problem|cases)\.yaml$/.test(path),
  );
  const schemaOf = (path) => (path.endsWith('cases.yaml') ? 'cases.json' : 'problem.json');
  expect(files.length).toBeGreaterThan(3);
  expect(files.filter((path) => !accepts(schemaOf(path), readFileSync(join(folder, path), 'utf8')))).toEqual(
    [],
  );
});

it.each([
  ['cases.json', '- input: 012345678\n  output: 4\n  sample: true', true],
  ['cases.json', '- input: 1\n  ouput: 4', false],
  ['cases.json', 'input: 1', false],
  ['problem.json', '# nothing yet', true],
  ['problem.json', 'timeLimit: 2', false],
  ['problem.json', 'subcases: { framing: first }', false],
  [
    'judge.json',
    'languages: { cpp: { flags: [-O0] }, perl: { extensions: .pl, run: "perl {source}" } }',
    true,
  ],
  ['judge.json', 'languages: { cpp: { flag: -O0 } }', false],
])('lets editors check %s: %j is %s', (name, yaml, isValid) => {
  expect(accepts(name, yaml)).toBe(isValid);
});
