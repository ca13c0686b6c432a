const LEAST_WIDTH = 5;

/** Widths that add up to at most `room`, where they can. The widest columns give way. */
export function fitColumns(wanted: readonly number[], room: number): number[] {
  const cappedAt = (cap: number): number[] => wanted.map((width) => Math.min(width, cap));
  let cap = Math.max(room, LEAST_WIDTH);
  while (cap > LEAST_WIDTH && cappedAt(cap).reduce((sum, width) => sum + width, 0) > room) cap--;
  return cappedAt(cap);
}
