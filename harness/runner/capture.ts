import type { Utterance } from '../model/result.ts';
import { KIB, MIB } from '../model/units.ts';
import type { RunRequest } from './runner.ts';

/** Stands where the middle of a long stderr was left out. */
export const STDERR_GAP = '\n…\n';

const KEPT_TURNS = 16;
const TURN_CHARACTERS = 400;

/** Of a stream more than three times this long, only so much of the start and of the end is sure to be kept. */
export function captureBytesOf({ keepsWhole }: RunRequest): number {
  return keepsWhole ? 4 * MIB : 16 * KIB;
}

/** The last turns, and the end of each. */
export function endOfDialogue(turns: readonly Utterance[]): Utterance[] {
  return turns.slice(-KEPT_TURNS).map(({ from, text }) => ({
    from,
    text: text.length > TURN_CHARACTERS ? `…${text.slice(-TURN_CHARACTERS)}` : text,
  }));
}
