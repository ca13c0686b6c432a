import type { Utterance } from '../model/result.ts';

/** Stands where the middle of a long stderr was left out. */
export const STDERR_GAP = '\n…\n';

const KEPT_TURNS = 16;
const TURN_CHARACTERS = 400;

/** The last turns, and the end of each. */
export function endOfDialogue(turns: readonly Utterance[]): Utterance[] {
  return turns.slice(-KEPT_TURNS).map(({ from, text }) => ({
    from,
    text: text.length > TURN_CHARACTERS ? `…${text.slice(-TURN_CHARACTERS)}` : text,
  }));
}
