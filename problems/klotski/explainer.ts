import { explainer, type Reader } from 'practice-judge/kit';

export default explainer({
  draw: (input) => pictureOf(Array.from({ length: 5 }, () => input.word())),
  explain({ output, answer }) {
    const [steps, moves] = readCounts(answer);
    const [claimedSteps, claimedMoves] = readCounts(output);
    if (steps < 0)
      return claimedSteps < 0 ? undefined : 'The large block can never reach the exit, so the answer is -1.';
    if (claimedSteps < 0) return `The large block can reach the exit, in ${steps} steps.`;
    if (claimedSteps !== steps) return `The count of steps is wrong. ${compared(claimedSteps, steps)}`;
    if (claimedMoves === moves) return undefined;
    const rule = 'One move is any number of steps of one block, even round a corner.';
    return `The steps are right, but the moves are not. ${compared(claimedMoves, moves)} ${rule}`;
  },
});

function readCounts(reader: Reader): [steps: number, moves: number] {
  const steps = reader.int(-1, undefined, 'the number of steps, or -1');
  return [steps, steps < 0 ? -1 : reader.int(0, undefined, 'the number of moves')];
}

function compared(claimed: number, fewest: number): string {
  return claimed < fewest
    ? `${claimed} is too few: this board needs ${fewest}.`
    : `${claimed} is too many: ${fewest} would have been enough.`;
}

/** A wall is drawn between any two cells that belong to different blocks. The edge of the board counts as one. */
function pictureOf(rows: readonly string[]): string[] {
  const at = (row: number, column: number): string | undefined => rows[row]?.[column];
  const lines: string[] = [];
  for (let row = 0; row <= 5; row++) {
    let above = '';
    let middle = '';
    for (let column = 0; column <= 4; column++) {
      const letter = at(row, column);
      const around = new Set([letter, at(row - 1, column), at(row, column - 1), at(row - 1, column - 1)]);
      above += (around.size > 1 ? '+' : ' ') + (letter === at(row - 1, column) ? '   ' : '---');
      middle += `${letter === at(row, column - 1) ? ' ' : '|'} ${letter ?? ' '} `;
    }
    lines.push(above, row < 5 ? middle : '      exit');
  }
  return lines;
}
