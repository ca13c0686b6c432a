import type { Utterance } from '../../model/result.ts';
import { captureBytesOf, endOfDialogue } from '../capture.ts';
import type { RunRequest } from '../runner.ts';
import type { Process } from './process.ts';

/** Passes on what each side says. The function that it returns gives the dialogue so far, as `request` wants it. */
export function relayDialogue(
  solution: Process,
  interactor: Process,
  request: RunRequest,
): () => Utterance[] {
  const keptBytes = captureBytesOf(request);
  let chunks: { from: Utterance['from']; bytes: Buffer }[] = [];
  let length = 0;
  let isCut = false;
  const record = (from: Utterance['from']) => (bytes: Buffer) => {
    chunks.push({ from, bytes });
    length += bytes.length;
    if (length <= 3 * keptBytes) return;
    let first = 0;
    while (length - chunks[first].bytes.length >= keptBytes) length -= chunks[first++].bytes.length;
    chunks = chunks.slice(first);
    isCut ||= first > 0;
  };
  relay(solution, interactor, record('solution'));
  relay(interactor, solution, record('interactor'));
  return () => {
    const turns: Utterance[] = [];
    for (let start = 0, end = 0; start < chunks.length; start = end) {
      const { from } = chunks[start];
      while (chunks[end]?.from === from) end++;
      const text = Buffer.concat(chunks.slice(start, end).map(({ bytes }) => bytes)).toString();
      turns.push({ from, text: isCut && start === 0 ? `…${text}` : text });
    }
    return request.keepsWhole ? turns : endOfDialogue(turns);
  };
}

function relay(speaker: Process, listener: Process, record: (bytes: Buffer) => void): void {
  const { stdout } = speaker;
  const { stdin } = listener;
  if (!stdout || !stdin) return;
  stdout.on('data', record).pipe(stdin, { end: false });
  // As with the supervisor, a side sees the other go only after that exit has been noted.
  void speaker.finished.then(() => stdin.end());
  void listener.exited.then(() => stdout.unpipe(stdin).resume());
}
