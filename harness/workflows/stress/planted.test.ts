import { describe, expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { lacks } from '../../testing/tools.ts';
import { PLANTED_BUGS, type PlantedBug, rightSource, wrongSource } from './fixtures/planted.ts';
import { stress } from './stress.ts';

/** The answers come from C, since starting Node for each would take most of the time. */
async function hunt(bug: PlantedBug, jobs: number) {
  const cwd = folderWith({
    'problems/.keep': '',
    'right.c': rightSource(bug.problem),
    'wrong.c': wrongSource(bug),
  });
  return stress({ cwd, problem: bug.problem, solution: 'wrong.c', against: 'right.c', seed: 1, jobs });
}

function depthOf({ problem }: PlantedBug, answer: string) {
  if (problem === 'p1379') return Number(answer);
  return Math.max(0, ...(answer.match(/^[A-H]+$/gm) ?? []).map((moves) => moves.length));
}

describe.skipIf(lacks('gcc'))('planted bugs', () => {
  it.each(PLANTED_BUGS)('shrinks $name in $problem to the fewest boards, at the least depth', async (bug) => {
    const { counterexample } = await hunt(bug, 2);
    expect(counterexample).toMatchObject({ verdict: bug.verdict, isShrinkingComplete: true });
    expect(counterexample?.input.match(/^.{9,}$/gm)).toHaveLength(bug.fewestBoards);
    expect(depthOf(bug, counterexample?.expected ?? '')).toBe(bug.leastDepth);
    expect(counterexample?.result.detail?.onlyAfterOthers ?? false).toBe(bug.fewestBoards > 1);
  });
});
