import { readFileSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { type Credit, creditIn, faultOf } from './programs.ts';
import { Reader } from './reader.ts';

export interface InteractorTools {
  /** The case's input, which the solution never sees. */
  readonly input: Reader;
  /** The case's answer; empty if it has none. */
  readonly answer: Reader;
  /** What the solution writes, line by line. Whatever this reader refuses is WA. */
  readonly solution: Reader;
  /** Sends one line, with the values one space apart. */
  send(...values: readonly (string | number | bigint)[]): void;
}

const ACCEPTED = 42;
const REJECTED = 43;

/**
 * `talk` accepts by returning. Unlike the kit's other programs, an interactor is a process of its own, joined
 * to the solution by pipes. It speaks the ICPC protocol.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: most interactors return nothing
export function interactor(talk: (tools: InteractorTools) => Credit | void): void {
  const [inputPath, answerPath, feedbackFolder] = process.argv.slice(2);
  const solution = new Reader('output', lineSource(), 'free');
  let credit: Credit | undefined;
  const fault = faultOf(solution, () => {
    const input = Reader.of('input', readFileSync(inputPath, 'utf8'), 'free');
    const answer = Reader.of('answer', readFileSync(answerPath, 'utf8'), 'free');
    credit = creditIn(talk({ input, answer, solution, send }));
  });
  const message = fault ? `output line ${fault.line}: ${fault.reason}` : credit?.message;
  if (message) writeFileSync(join(feedbackFolder, 'judgemessage.txt'), message);
  if (credit?.score !== undefined)
    writeFileSync(join(feedbackFolder, 'score_multiplier.txt'), `${credit.score}`);
  process.exit(fault ? REJECTED : ACCEPTED);
}

function send(...values: readonly (string | number | bigint)[]): void {
  const bytes = Buffer.from(`${values.join(' ')}\n`);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
  } catch (error) {
    // EPIPE means that the solution has exited. The next read reports that, as the end of its output.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

function lineSource(): () => string | undefined {
  const chunk = Buffer.alloc(64 * 1024);
  const decoder = new StringDecoder();
  let lines: string[] = [];
  let next = 0;
  let unfinished = '';
  return () => {
    while (next === lines.length) {
      const length = readSync(0, chunk);
      if (length === 0) {
        const last = unfinished;
        unfinished = '';
        return last || undefined;
      }
      lines = decoder.write(chunk.subarray(0, length)).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      next = 0;
    }
    return lines[next++];
  };
}
