const layers: string[][] = [['123804765']];

/** Every board that needs exactly this many moves, by a breadth-first search that goes only that far. */
export function boardsAt(depth: number): readonly string[] {
  while (layers.length <= depth) {
    // On a chessboard colouring, a move changes the colour of the blank's cell. So it never stays within a
    // layer: it leads one layer out, or one layer back.
    const next = new Set(layers[layers.length - 1].flatMap(neighbours));
    for (const board of layers.at(-2) ?? []) next.delete(board);
    layers.push([...next]);
  }
  return layers[depth];
}

export function neighbours(board: string): string[] {
  const blank = board.indexOf('0');
  const cells = [blank - 3, blank + 3];
  if (blank % 3 > 0) cells.push(blank - 1);
  if (blank % 3 < 2) cells.push(blank + 1);
  return cells
    .filter((cell) => cell >= 0 && cell < 9)
    .map((cell) => swapped(board, Math.min(cell, blank), Math.max(cell, blank)));
}

function swapped(board: string, low: number, high: number): string {
  return board.slice(0, low) + board[high] + board.slice(low + 1, high) + board[low] + board.slice(high + 1);
}
