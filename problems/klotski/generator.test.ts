import { expect, test } from 'vitest';
import { boardOf, EXIT, LARGE, NONE, stepsOf } from './board.ts';
import generator from './generator.ts';
import validator from './validator.ts';

function isWithin(board, steps) {
  if (board[EXIT] === LARGE || steps === 0) return board[EXIT] === LARGE;
  return stepsOf(board).some(({ from, to }) =>
    isWithin(board.with(from, NONE).with(to, board[from]), steps - 1),
  );
}

test.each([
  [2, 3],
  [3, 5],
  [15, 6],
])('seed %i makes a valid board that needs exactly %i steps', (seed, size) => {
  const input = generator.call(seed, size);
  const board = boardOf(input.replaceAll('\n', ''));
  expect(validator.call(input)).toBeUndefined();
  expect([size - 1, size].map((steps) => isWithin(board, steps))).toEqual([false, true]);
});
