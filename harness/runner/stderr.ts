/** Stands where the middle of a long stderr was left out. */
export const STDERR_GAP = '\n…\n';
