import type { Utterance } from '../../model/result.ts';
import { endOfDialogue } from '../capture.ts';
import type { Process } from './process.ts';

/** Passes on what `speaker` says, and keeps the end of it in `dialogue`. */
export function relay(
  from: Utterance['from'],
  speaker: Process,
  listener: Process,
  dialogue: Utterance[],
): void {
  const { stdout } = speaker;
  const { stdin } = listener;
  if (!stdout || !stdin) return;
  stdout.on('data', (chunk: Buffer) => {
    const earlier = dialogue.at(-1)?.from === from ? dialogue.pop()?.text : '';
    dialogue.splice(
      0,
      dialogue.length,
      ...endOfDialogue([...dialogue, { from, text: `${earlier}${chunk}` }]),
    );
  });
  stdout.pipe(stdin, { end: false });
  // As with the supervisor, a side sees the other go only after that exit has been noted.
  void speaker.finished.then(() => stdin.end());
  void listener.exited.then(() => stdout.unpipe(stdin).resume());
}
