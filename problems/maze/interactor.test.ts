import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { execaSync } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';

const BEND = '2 3\nS.#\n#.X\n';
const folder = mkdtempSync(join(tmpdir(), 'maze-'));
const [program, input, answer, message] = ['interactor.cjs', 'input', 'answer', 'judgemessage.txt'].map(
  (name) => join(folder, name),
);

beforeAll(() => {
  const source = join(import.meta.dirname, 'interactor.ts');
  buildSync({ entryPoints: [source], bundle: true, platform: 'node', outfile: program });
  writeFileSync(answer, '');
});
afterAll(() => rmSync(folder, { recursive: true }));

function talk(maze, said) {
  writeFileSync(input, maze);
  rmSync(message, { force: true });
  const options = { input: said, reject: false, env: { NODE_EXTRA_CA_CERTS: undefined } };
  const { exitCode, stdout } = execaSync(process.execPath, [program, input, answer, folder], options);
  return { exitCode, views: stdout.split('\n'), message: readFileSync(message, 'utf8') };
}

test('the dialogue in the statement is accepted', () => {
  const statement = readFileSync(join(import.meta.dirname, 'statement.md'), 'utf8');
  const [views, said] = [/(?<=^< ).*/gm, /(?<=^> ).*/gm].map((lines) => statement.match(lines));
  expect(talk(BEND, said.join('\n'))).toEqual({ exitCode: 42, views, message: '2 of 6 moves' });
});

test('the whole budget may be spent, through the exit too', () => {
  expect(talk(BEND, 'E\r\nS\r\nE\r\nW\r\nN\r\nW\r\n! 3\r\n')).toMatchObject({
    exitCode: 42,
    message: '6 of 6 moves',
  });
});

test('cells behind walls add nothing to the budget, and an exit there is at distance -1', () => {
  expect(talk('1 4\nS#.X\n', '! -1\n')).toMatchObject({ exitCode: 42, message: '0 of 0 moves' });
});

test.each([
  ['E\nW\nE\nW\nE\nW\nE\n! 3\n', 'line 7: move 7 is over the budget of 6'],
  ['E\nE\n', 'line 2: move 2 (E) from row 1, column 2 hits a wall'],
  ['N\n', 'line 1: move 1 (N) from row 1, column 1 hits a wall'],
  ['! 2\n', 'expected the distance 3, found 2'],
  ['! three\n', 'found "three"'],
  ['! 3 3\n', 'expected the end of the line'],
  ['ES\n', 'found "ES"'],
  ['E S\n', 'expected the end of the line'],
  ['E\n', 'found the end of the output'],
])('%j is rejected: %s', (said, reason) => {
  expect(talk(BEND, said)).toMatchObject({ exitCode: 43, message: expect.stringContaining(reason) });
});
