import { expect, test } from 'vitest';
import { judgeFirst } from '../../testing/judging.ts';
import { load } from '../fixtures/load.ts';

test('a range makes a case for each of its numbers', () => {
  const { cases } = load({
    'gen.cpp': '',
    'generator.ts': '',
    'cases.yaml':
      '- name: a\n  generate: { seed: 3..4, size: 5 }\n- name: b\n  generate: gen 9 --seed=1..2 "x y"\n',
  });
  expect(
    cases.map(({ name, input: { generated } }) => [name, generated.command?.args ?? generated.seed]),
  ).toEqual([
    ['a-3', 3],
    ['a-4', 4],
    ['b-1', ['9', '--seed=1', 'x y']],
    ['b-2', ['9', '--seed=2', 'x y']],
  ]);
});

test.each([
  ['gne 5', 'Did you mean "gen"'],
  ['gen 1..2 3..4', 'only one range'],
  ['gen 1..100000', 'at most 1000 cases'],
  ['{ size: 5, shape: sroted }', 'Did you mean "sorted"'],
])('"generate: %s" is refused at its line', (line, message) => {
  const files = {
    'gen.cpp': '',
    'problem.yaml': 'format: n',
    'cases.yaml': `- name: a\n  generate: ${line}\n`,
  };
  expect(() => load(files)).toThrow(new RegExp(`cases\\.yaml:2: .*${message}`));
});

test('each generator is given its arguments', async () => {
  const { verdicts } = await judgeFirst({
    problem: {
      'generators/plain.js': "console.log(process.argv.slice(2).join('|'));",
      'kit.ts':
        "import { generator } from 'practice-judge/kit';\nexport default generator(({ size, args }) => [[size, args[0]]]);",
      'cases.yaml': `- { name: one, generate: plain 200000 --max=2, output: 200000|--max=2 }
- { name: other, generate: plain 7, output: 7 }
- { name: kit, generate: kit --odd 12, output: 12 --odd }`,
    },
    files: { 'echo.js': 'process.stdin.pipe(process.stdout);' },
  });
  expect(verdicts).toEqual({ one: 'AC', other: 'AC', kit: 'AC' });
});
