import { expect, test } from 'vitest';
import { htmlReport } from '../../report/html/page.ts';
import { cProgram, judgeFirst, workspaceWith } from '../../testing/judging.ts';
import { judgeIn } from '../../testing/launcher.ts';

/** The task is to double each number. This adds 2 instead, and crashes on 9. */
const WRONG = cProgram(
  'for (int n; scanf("%d", &n) == 1 && n != 0; ) { if (n == 9) abort(); printf("%d\\n", n + 2); }',
);

const EXPLAINER = `import { explainer } from 'practice-judge/kit';
export default explainer({
  draw: (input) => '#'.repeat(input.int()) + '<b>\\x1b',
  explain({ input, output, answer, show }) {
    const got = output.int();
    show('yours', '#'.repeat(got));
    show('wanted', '#'.repeat(answer.int()));
    return 'Twice ' + input.int() + ' is not ' + got + '.';
  },
});`;

const setup = (explainer = EXPLAINER) => ({
  settings: 'subcases: { framing: sentinel }',
  cases: { right: ['2\n0\n', '4\n'], wrong: ['2\n3\n4\n0\n', '4\n6\n8\n'], crash: ['9\n0\n', '18\n'] },
  problem: { 'explainer.ts': explainer },
  files: { 'wrong.c': WRONG },
});

test('WA is explained for the failing sub-case alone, a crash is only drawn, and the page keeps it text', async () => {
  const { cases, report } = await judgeFirst(setup());
  expect(cases.right.detail).toBeUndefined();
  expect(cases.wrong.detail.explanation).toEqual({
    reason: 'Twice 3 is not 5.',
    drawing: '###<b>\x1b',
    replay: [
      { caption: 'yours', picture: '#####' },
      { caption: 'wanted', picture: '######' },
    ],
  });
  expect(cases.crash.detail.explanation).toEqual({ drawing: '#########<b>\x1b' });
  expect(htmlReport(report, { problem: 'p', commandLine: () => '' })).toContain(
    '<pre class="picture">###&lt;b&gt;\\e',
  );
});

test('the terminal shows the reason, the drawing, and the frames side by side', async () => {
  const { stdout } = await judgeIn(workspaceWith(setup()), ['p', 'wrong.c', '--case', 'wrong']);
  expect(stdout).toMatch(
    /why +Twice 3 is not 5\.\n +drawn +###<b>\\e\n +replay +yours +wanted\n +##### +######\n/,
  );
});

test('an explainer that does not build leaves the verdicts alone, and is not touched by an accepted run', async () => {
  async function judged(cases) {
    const notices = [];
    const onEvent = (event) => event.code === 'explainer-failed' && notices.push(event);
    const { verdicts } = await judgeFirst(setup('export default ('), { cases, onEvent });
    return { verdicts, notices: notices.length };
  }
  expect(await judged(['right'])).toEqual({ verdicts: { right: 'AC' }, notices: 0 });
  expect(await judged(['wrong', 'crash'])).toEqual({ verdicts: { wrong: 'WA', crash: 'RE' }, notices: 1 });
});
