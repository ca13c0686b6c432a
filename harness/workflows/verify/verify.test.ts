import { describe, expect, it } from 'vitest';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';
import { kitProgram, sumProgram, sumWorkspace } from '../../testing/sum-problem.ts';
import { lacks } from '../../testing/tools.ts';
import { verify } from './verify.ts';

const fence = (info: string, text: string) => `\`\`\`${info}\n${text}\n\`\`\`\n\n`;
const statement = (input: string, output: string) =>
  `# Sum\n\n${fence('input', input)}${fence('output', output)}`;
const TOO_HIGH = { last: 'sum++;' };

/** With no generator and no validator unless they are asked for, since each costs a thread. */
async function verifySum(changes = {}, others = {}) {
  const cwd = sumWorkspace({ 'generator.ts': null, 'validator.ts': null, ...changes }, others);
  const [result] = (await verify({ cwd })).problems;
  return { ...result, messages: result.faults.map(({ message }) => message) };
}

describe.skipIf(lacks('gcc'))('verify', () => {
  it('counts what it checked in a sound problem, and exits with 0', async () => {
    const cwd = sumWorkspace(
      { 'statement.md': statement('2\n3 4', '7') },
      { 'solutions/sum/high.c': sumProgram({ ...TOO_HIGH, expect: 'WA' }) },
    );
    const { json, exitCode } = await judgeJson(cwd, ['verify']);
    expect(exitCode).toBe(0);
    expect(json.problems).toMatchObject([
      {
        problem: 'sum',
        faults: [],
        checked: { inputs: 1, samples: 1, generatorSizes: 3, answers: 1, variants: 1 },
      },
    ]);
  });

  it('names an invalid input with its file, line and column, and exits with 1', async () => {
    const cwd = sumWorkspace(
      {},
      { 'cases/sum/added.yaml': '# mine\n- { name: big, input: "2\\n1 1001\\n" }\n' },
    );
    const { stdout, exitCode } = await judgeIn(cwd, ['verify', 'sum']);
    expect(exitCode).toBe(1);
    expect(stdout).toContain('cases/sum/added.yaml:2: case big: invalid input: line 2, column 3');
  });

  it('finds a stated answer that the reference disagrees with', async () => {
    const { faults } = await verifySum({ 'cases.yaml': '- { name: a, input: "1 1", output: "2" }' });
    expect(faults).toMatchObject([
      { check: 'reference', kind: 'mismatch', case: { name: 'a', verdict: 'WA' } },
    ]);
  });

  it.each([
    ['2\n3 5', '8', 'statement.md:3: no case has the input of this sample'],
    ['2\n3 4', '8', "statement.md:3: this sample's output gets WA on case sample"],
  ])('finds a sample that differs from the cases: %j, %j', async (input, output, message) => {
    const { messages } = await verifySum({ 'statement.md': statement(input, output) });
    expect(messages).toEqual([expect.stringContaining(message)]);
  });

  it('accepts a sample with another output that the checker allows', async () => {
    const result = await verifySum({
      'statement.md': statement('2 \n3 4\n', '-7'),
      'checker.ts': kitProgram(
        'checker',
        '({ output, answer }) => output.require(Math.abs(output.int()) === answer.int(), "no")',
      ),
    });
    expect(result).toMatchObject({ faults: [], checked: { samples: 1 } });
  });

  it('holds each variant to the verdict that it declares, which by default is AC', async () => {
    const { messages } = await verifySum(
      {},
      {
        'solutions/sum/a.c': sumProgram(TOO_HIGH),
        'solutions/sum/b.c': sumProgram({ ...TOO_HIGH, expect: 'WA' }),
        'solutions/sum/c.c': sumProgram({ expect: 'TLE' }),
      },
    );
    expect(messages).toEqual([
      'a.c gets WA on case sample, but with no "expect:" it must be AC',
      'c.c gets AC, but it declares TLE',
    ]);
  });

  it('holds a variant to its declared score, past its first failure', async () => {
    const { messages, solutions } = await verifySum(
      {
        'problem.yaml':
          'groups:\n- { name: one, points: 70, cases: a }\n- { name: two, points: 30, cases: b }',
        'cases.yaml': '- { name: a, input: "1 1", output: "1" }\n- { name: b, input: "1 2", output: "2" }',
      },
      {
        'solutions/sum/honest.c': sumProgram({ last: 'sum = 2;', expect: 'WA, score 30' }),
        'solutions/sum/hopeful.c': sumProgram({ last: 'sum = 2;', expect: 'WA, score 70' }),
      },
    );
    expect(solutions).toContainEqual(expect.objectContaining({ name: 'honest.c', score: 30 }));
    expect(messages).toEqual([
      expect.stringMatching(/^hopeful.c gets WA on case a, with score 30, but .*70/),
    ]);
  });

  it('names a variant whose compiler is missing, and does not fail it', async () => {
    const { faults, notices, checked } = await verifySum(
      {},
      {
        'judge.yaml': 'languages:\n  rare:\n    extensions: .rare\n    run: no-such-interpreter {source}\n',
        'solutions/sum/far.rare': 'sum',
      },
    );
    expect([faults, checked.variants]).toEqual([[], 0]);
    expect(notices).toEqual([expect.stringMatching(/^far.rare is not checked: .*no-such-interpreter/)]);
  });

  it('goes on past a problem that cannot be read', async () => {
    const cwd = sumWorkspace({ 'generator.ts': null }, { 'problems/bad/problem.yaml': 'timelimt: 1s' });
    const { problems } = await verify({ cwd });
    expect(problems).toMatchObject([
      {
        problem: 'bad',
        faults: [{ kind: 'unreadable', message: expect.stringContaining('problem.yaml:1') }],
      },
      { problem: 'sum', faults: [] },
    ]);
  });
});
