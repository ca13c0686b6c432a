import { describe, expect, it } from 'vitest';
import { lacks } from '../../testing/tools.ts';
import { verify } from '../verify/verify.ts';
import { echoCases, echoProgram, under, workspaceWith, zipOf } from './fixtures/importing.ts';

const CURRENT = 'problem_format_version: 2025-09\n';
const CASES = echoCases({ 'data/sample/1': 1, 'data/secret/1': 2, 'data/secret/2': 30 });
const SCORES_THE_OUTPUT =
  '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); fprintf(fopen("score.txt", "w"), "%d", n); return 42; }';
const packageWith = (files) => workspaceWith(under('echo', { 'problem.yaml': '', ...CASES, ...files }));
const groupsOf = ({ groups }) =>
  groups.map(({ name, points, scoring, needs }) => [name, points, scoring, ...needs]);

describe.skipIf(lacks('cc'))('an ICPC package with programs', () => {
  it('brings its validators, gives each label its verdict, and names what it leaves out', async () => {
    const { bring, verdicts, load, text } = packageWith({
      'problem.yaml': 'name: Echo\nvalidation: custom\nvalidator_flags: 7\nlimits:\n  memory: 64\n',
      'problem_statement/problem.en.tex':
        '\\problemname{Echo}\nSay it \\emph{again}. % secret\n\\section*{Input}\nOne.',
      'output_validators/near/slack.h': '#define SLACK atoi(argv[4])\n',
      'output_validators/near/near.c': `#include <stdio.h>\n#include <stdlib.h>\n#include "slack.h"
        int main(int argc, char **argv) { int a, b; fscanf(fopen(argv[2], "r"), "%d", &a);
          return scanf("%d", &b) == 1 && abs(a - b) <= SLACK ? 42 : 43; }`,
      'input_validators/wrong-code.py': 'exit(0)',
      'input_validators/format.ctd': 'INT(1, 99) NEWLINE',
      'submissions/accepted/a-mislabelled.c': echoProgram('n += 8;'),
      'submissions/accepted/echo.c': echoProgram('n += 7;'),
      'submissions/accepted/echo.bin': '\0',
      'submissions/accepted/old.py': '#!/usr/bin/python2\nprint raw_input()\n',
      'submissions/accepted/exotic.hs': 'main = interact id\n',
      'submissions/wrong_answer/echo.c': echoProgram('n += 8;'),
      'submissions/runtime_error/parts/main.c': echoProgram('int code(void); return code();'),
      'submissions/runtime_error/parts/code.c': 'int code(void) { return 3; }\n',
      'submissions/mixed-verdicts/vague.c': echoProgram(),
    });
    const [problem] = (await bring('echo')).problems;
    expect(problem).toMatchObject({
      title: 'Echo',
      timeLimitMs: 1000,
      memoryLimitKiB: 65536,
      reference: 'accepted-echo.c',
    });
    for (const name of ['format.ctd', 'wrong-code.py', 'old.py', 'exotic.hs', 'vague.c', 'a-mislabelled.c']) {
      expect(problem.notices.join('\n')).toContain(name);
    }
    expect(await verdicts('echo')).toEqual({
      reference: 'AC',
      'a-mislabelled.c': 'WA!',
      'accepted-echo.c': 'AC',
      'wrong_answer-echo.c': 'WA',
      parts: 'RE',
    });
    expect(load('echo').checker.programs[0].protocol).toBe('icpc');
    expect(text('problems/echo/statement.md')).toMatch(
      /^# Echo\n\nSay it \*again\*.\s+## Input\s+One.\n\n## Sample\n\n```input\n1\n```/,
    );
  });

  it("leaves the labels to verify, where a label's verdict may come after another failure", async () => {
    const { bring, cwd, text } = packageWith({
      '.timelimit': '5',
      'submissions/run_time_error/late.c': echoProgram('if (n == 30) return 1; n++;'),
      'submissions/wrong_answer/broken.c': 'int main( {',
      'submissions/run_time_error/never.c': echoProgram('n += 8;'),
    });
    await bring('echo');
    expect(text('solutions/echo/late.c')).toMatch(/^\/\/ expect: RE or MLE on some case\n/);
    const [{ faults, notices }] = (await verify({ cwd })).problems;
    expect(notices).toEqual(['broken.c is not checked: it does not build here.']);
    expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining('never.c gets WA')]);
  });

  it('runs only the reference for a provisional limit, and verify offers one that the too slow exceed', async () => {
    const { bring, cwd } = packageWith({
      'problem.yaml': `${CURRENT}limits: { time_resolution: 0.4 }`,
      'submissions/accepted/quick.c': echoProgram(),
      'submissions/time_limit_exceeded/slow.c': echoProgram(
        'while (n == 30 && clock() < CLOCKS_PER_SEC / 4);',
      ),
    });
    const labels = [];
    const { problems } = await bring('echo', { onEvent: ({ label }) => labels.push(label) });
    expect(problems[0].timeLimitMs).toBe(400);
    expect(new Set(labels.filter((label) => label?.includes('running')))).toEqual(
      new Set(['echo: running quick.c']),
    );
    const [{ faults, notices }] = (await verify({ cwd })).problems;
    expect(faults).toEqual([]);
    expect(notices).toEqual([expect.stringMatching(/write "timeLimit: 1\d0ms"/)]);
  });

  it('scores legacy subtasks from a zip, where a linked test counts in both groups and runs once', async () => {
    const files = {
      'problem.yaml': 'problem_format_version: 2023-07-draft\ntype: scoring\n',
      '.timelimit': '1.5\n',
      'data/testdata.yaml': 'on_reject: continue\ngrader_flags: ignore_sample\n',
      'data/secret/testdata.yaml': 'grader_flags: first_error accept_if_any_accepted\n',
      'data/secret/g1/testdata.yaml': 'on_reject: break\ngrader_flags: min\naccept_score: 30\n',
      'data/secret/g2/testdata.yaml': 'on_reject: break\ngrader_flags: min\naccept_score: 70\n',
      ...echoCases({ 'data/sample/1': 40, 'data/secret/g1/a': 2, 'data/secret/g2/b': 30 }),
      'submissions/accepted/quick.c': echoProgram(),
      'submissions/partially_accepted/small.c': echoProgram('n %= 10;'),
    };
    const links = { 'echo/data/secret/g2/a.in': '../g1/a.in', 'echo/data/secret/g2/a.ans': '../g1/a.ans' };
    const zip = await zipOf({ ...under('echo', files), '__MACOSX/echo/._problem.yaml': '\0' }, links);
    const { bring, verdicts, load } = workspaceWith({ 'download.zip': zip });
    expect((await bring('download.zip')).problems).toMatchObject([
      { id: 'echo', cases: 3, timeLimitMs: 1500 },
    ]);
    expect(load('echo').groups[1].cases).toEqual(['secret/g1/a', 'secret/g2/b']);
    expect(await verdicts('echo')).toEqual({ reference: 'AC 100', 'quick.c': 'AC 100', 'small.c': 'WA 30' });
  });

  it("adds up a legacy validator's own scores, which need not be equal shares", async () => {
    const { bring, verdicts } = packageWith({
      'problem.yaml': 'type: scoring\nvalidation: custom score\n',
      '.timelimit': '1',
      'data/testdata.yaml': 'on_reject: continue\nrange: 0 32\ngrader_flags: ignore_sample\n',
      'output_validators/score.c': SCORES_THE_OUTPUT,
      'submissions/accepted/quick.c': echoProgram(),
      'submissions/partially_accepted/small.c': echoProgram('n %= 10;'),
    });
    await bring('echo');
    expect(await verdicts('echo')).toEqual({ reference: 'AC 32', 'quick.c': 'AC 32', 'small.c': 'AC 2' });
  });

  it('scores out of the range of the whole, when subtasks only inherit it', async () => {
    const { bring, verdicts } = workspaceWith(
      under('echo', {
        'problem.yaml': 'type: scoring\nvalidation: custom score\n',
        ...echoCases({ 'data/secret/g1/1': 40, 'data/secret/g2/1': 60 }),
        'data/testdata.yaml': 'on_reject: continue\nrange: 0 100\n',
        'output_validators/score.c': SCORES_THE_OUTPUT,
        'submissions/accepted/quick.c': echoProgram(),
      }),
    );
    expect((await bring('echo')).problems).toMatchObject([{ maxScore: 100 }]);
    expect(await verdicts('echo')).toMatchObject({ reference: 'AC 100' });
  });

  it('brings an interactor that lies one folder down, with the constants put in', async () => {
    const { bring, verdicts, text } = packageWith({
      'problem.yaml': `${CURRENT}type: interactive\nlimits: { time_limit: 2 }\nconstants: { asked: 5 }\n`,
      'data/sample/2.interaction': '<5\n>5\n',
      'output_validator/ask/ask.c':
        '#include <stdio.h>\nint main(void) { int n; puts("{{asked}}"); fflush(stdout); return scanf("%d", &n) == 1 && n == 5 ? 42 : 43; }',
      'submissions/accepted/quick.c': echoProgram(),
      'submissions/wrong_answer/off.c': echoProgram('n += 8;'),
    });
    await bring('echo');
    expect(await verdicts('echo')).toEqual({ reference: 'AC', 'quick.c': 'AC', 'off.c': 'WA' });
    expect(text('problems/echo/statement.md')).toContain('```dialogue\n<5\n>5\n```');
  });

  it('is refused when its output validator does not build', async () => {
    const { bring } = packageWith({
      'problem.yaml': 'validation: custom',
      'output_validators/v.c': 'int main( {',
    });
    await expect(bring('echo')).rejects.toThrow('echo/output_validators/v.c does not build');
  });
});

describe("an ICPC package's settings", () => {
  it("reads DOMjudge's ini file and flags by group, and takes no invalid input for a test", async () => {
    const { bring, load } = packageWith({
      'problem.yaml': '\ufeffvalidator_flags: case_sensitive\r\nsource:\r\n',
      'domjudge-problem.ini': "name = 'Echo 回声'\r\ntimelimit='2.5'\r\n",
      'data/secret/testdata.yaml': 'output_validator_flags: float_tolerance 1e-6',
      'data/invalid_input/1.in': 'x',
    });
    await bring('echo');
    const { title, limits, checker, checkerArgs, cases } = load('echo');
    expect([title, limits.cpuMs, checker.name]).toEqual(['Echo 回声', 2500, 'icpc']);
    const withTolerance = ['case_sensitive', 'float_tolerance', '1e-6'];
    expect(cases.map((test) => test.checkerArgs)).toEqual([['case_sensitive'], undefined, undefined]);
    expect(checkerArgs).toEqual(withTolerance);
  });

  it('reads flags in the form of a map, and names the settings and tests that it does not read', async () => {
    const { bring, load } = packageWith({
      'data/testdata.yaml': 'output_validator_flags: { name: default, flags: float_tolerance 0.1 }',
      'data/secret/9.ans': '9',
      'data/extra/1.in': '1',
      'limits.toml': '',
    });
    const [{ notices }] = (await bring('echo')).problems;
    expect(load('echo').checkerArgs).toEqual(['float_tolerance', '0.1']);
    for (const name of ['limits.toml', 'secret/9.ans', 'extra/1.in']) expect(notices.join()).toContain(name);
  });

  it('passes arguments on as they are typed, and shows the output that a sample has beside its answer', async () => {
    const { bring, load, text } = packageWith({
      'problem.yaml': `${CURRENT}constants: { slack: 0.50 }`,
      'data/test_group.yaml': 'output_validator_args: [float_tolerance, "{{slack}}"]',
      'data/sample/1.out': '1.25\n',
    });
    await bring('echo');
    expect(load('echo').checkerArgs).toEqual(['float_tolerance', '0.50']);
    expect(text('problems/echo/statement.md')).toContain('```output\n1.25\n```');
  });

  it("reads DOMjudge's flat layout, and the first version's key for flags", async () => {
    const files = { 'domjudge-problem.ini': 'timelimit = 3', 'problem.yaml': 'validator: case_sensitive' };
    const { bring, load } = workspaceWith(under('echo', { ...files, ...echoCases({ a: 1 }, 'out') }));
    await bring('echo');
    expect(load('echo')).toMatchObject({
      limits: { cpuMs: 3000 },
      checkerArgs: ['case_sensitive'],
      cases: [{ name: 'secret/a', answer: { size: 2 } }],
    });
  });

  it('reads names in any letter case, and settings that merge others', async () => {
    const { bring, load } = workspaceWith(
      under('echo', {
        'Problem.YAML': 'usual: &usual { memory: 32 }\nlimits: { <<: *usual }\nname: ~',
        'Data/Sample/A.IN': '1\n',
        'Data/Sample/a.Ans': '1\n',
      }),
    );
    await bring('echo');
    expect(load('echo')).toMatchObject({
      title: undefined,
      limits: { memoryKiB: 32 * 1024 },
      cases: [{ name: 'sample/A', sample: true, answer: { size: 2 } }],
    });
  });

  it('follows a link that was unpacked as a file holding its target', async () => {
    const { bring, text } = packageWith({
      'data/secret/3.in': '../sample/1.in',
      'data/secret/3.ans': '../sample/1.ans',
    });
    await bring('echo');
    expect(text('problems/echo/data/secret/3.in') + text('problems/echo/data/secret/3.out')).toBe('1\n1\n');
  });

  it("reads the current format's groups and what they require", async () => {
    const { bring, load } = workspaceWith(
      under('echo', {
        'problem.yaml': `${CURRENT}type: scoring`,
        ...echoCases({ 'data/sample/1': 1, 'data/secret/a/1': 2, 'data/secret/b/1': 3 }),
        'data/secret/a/test_group.yaml': 'max_score: 40\nrequire_pass: sample',
        'data/secret/b/test_group.yaml': 'max_score: 60\nscore_aggregation: sum\nrequire_pass: [secret/a]',
      }),
    );
    await bring('echo');
    expect(groupsOf(load('echo'))).toEqual([
      ['sample', 0, 'all'],
      ['secret/a', 40, 'all', 'sample'],
      ['secret/b', 60, 'sum', 'secret/a'],
    ]);
  });

  it('makes a legacy group that stops at a rejection a requirement of those after it', async () => {
    const { bring, load } = packageWith({
      'problem.yaml': 'type: scoring',
      'data/sample/testdata.yaml': 'accept_score: 0',
      'data/secret/testdata.yaml': 'accept_score: 5\non_reject: continue',
    });
    await bring('echo');
    expect(groupsOf(load('echo'))).toEqual([
      ['sample', 0, 'all'],
      ['secret', 10, 'sum', 'sample'],
    ]);
  });

  it('does not require a group that is always accepted', async () => {
    const { bring, load } = packageWith({
      'problem.yaml': 'type: scoring',
      'data/sample/testdata.yaml': 'accept_score: 0\ngrader_flags: always_accept',
    });
    await bring('echo');
    expect(groupsOf(load('echo'))).toEqual([['secret', 2, 'all']]);
  });

  it.each([
    [{ 'problem.yaml': `${CURRENT}type: [multi-pass]` }, '"multi-pass" is not supported'],
    [{ 'problem.yaml': `${CURRENT}type: submit-answer` }, '"submit-answer" is not supported'],
    [{ 'data/testdata.yaml': 'grading: custom' }, 'data/testdata.yaml: a custom grader'],
    [{ 'data/secret/1.yaml': 'args: [x]' }, 'giving the solution arguments'],
    [{ 'data/secret/1.files/x': '' }, "a case's files"],
    [{ 'data/secret/3.in': '' }, 'has no 3.ans'],
    [{ 'problem.yaml': 'validation: custom' }, 'needs its own output validator'],
    [{ 'problem.yaml': 'limits: { memory: lots }' }, 'problem.yaml: limits.memory'],
    [{ 'problem.yaml': 'name: [' }, /problem.yaml: .* line 1/],
    [{ '.timelimit': 'soon' }, 'not a number of seconds'],
  ])('refuses %j', async (files, message) => {
    await expect(packageWith(files).bring('echo')).rejects.toThrow(message);
  });
});
