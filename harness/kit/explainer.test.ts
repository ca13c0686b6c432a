import { expect, test } from 'vitest';
import { explainer, grid } from './explainer.ts';

test('with no output, only the input is drawn', () => {
  const program = explainer({ draw: (input) => grid(input.ints(4), 2), explain: () => 'wrong' });
  expect(program.call('1 20 3 4')).toEqual({ drawing: ' 1 20\n 3  4' });
});

test('what the output reader refuses is the reason, and the frames so far are kept', () => {
  const program = explainer({
    explain({ output, show }) {
      for (;;) show('step', `${output.int()}`);
    },
  });
  expect(program.call('', '7 x', '')).toMatchObject({
    reason: 'expected a whole number, found "x"',
    replay: [{ caption: 'step', picture: '7' }],
  });
});

test('a long replay keeps its start and its end, and a large picture is cut', () => {
  const program = explainer({
    draw: () => Array(1000).fill('#'.repeat(1000)),
    explain({ show }) {
      for (let step = 1; step <= 1000; step++) show(`${step}`, '');
    },
  });
  const { drawing, replay } = program.call('', '', '');
  expect(replay.map(({ caption }) => caption).slice(11)).toEqual([
    '12',
    '… 984 more',
    '997',
    '998',
    '999',
    '1000',
  ]);
  expect(drawing.length).toBeLessThan(10_000);
});
