import { expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';

const CASES = { 'right/1.in': '1', 'right/1.out': '1', 'crash/1.in': '0', 'crash/1.out': '0' };
const SOURCE = `#include <stdio.h>
int unused(void) {}
int main(void) { long long n; scanf("%I64d", &n); if (!n) *(volatile int *)n = 1; puts("1"); }`;

it.skipIf(lacks('gcc'))(
  'shows a warning once and again beside a failure, and a leniency every time',
  async () => {
    const cwd = folderWith({ ...CASES, 'a.c': SOURCE });
    const shown = async (problem) => (await judgeIn(cwd, [problem, 'a.c'])).stdout;
    const [first, second, failed] = [await shown('./right'), await shown('./right'), await shown('./crash')];
    const count = (pattern) => [first, second, failed].map((text) => text.match(pattern)?.length ?? 0);
    expect(count(/^ {2}warning +a.c:2: control reaches end/gm)).toEqual([1, 0, 1]);
    expect(count(/^ {2}note +a.c:3: %I64d/gm)).toEqual([1, 1, 1]);
    expect(count(/^Find the line: .* --case 1 --debug$/gm)).toEqual([0, 0, 1]);
    const { json } = await judgeJson(cwd, ['./right', 'a.c']);
    expect(json.solutions[0]).toMatchObject({ notes: [expect.any(String)], warnings: [expect.any(String)] });
  },
);
