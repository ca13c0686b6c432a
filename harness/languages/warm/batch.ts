// A warm run takes a batch of inputs on stdin, and writes their outputs to stdout in the same form: each text is
// its length in decimal, a newline, and its bytes. It ends at the first input on which the program fails.

export function encodeBatch(texts: readonly Buffer[]): Buffer {
  return Buffer.concat(texts.flatMap((text) => [Buffer.from(`${text.length}\n`), text]));
}

/** The texts that are whole. A run that was stopped may have left its last one unfinished. */
export function decodeBatch(batch: Buffer): Buffer[] {
  const texts: Buffer[] = [];
  for (let at = 0; ; ) {
    const [header] = /^\d+\n/.exec(batch.toString('latin1', at, at + 12)) ?? [];
    const end = at + (header?.length ?? 0) + Number(header);
    if (!header || end > batch.length) return texts;
    texts.push(batch.subarray(at + header.length, end));
    at = end;
  }
}
