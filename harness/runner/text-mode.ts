// On Windows the C runtime writes each LF as CRLF. The judge reads what the program meant, as it would on Linux.
import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { type Data, sizeOf } from '../model/data.ts';
import type { Execution } from '../model/execution.ts';
import { chunksOf } from '../platform/data.ts';
import type { Runner, RunRequest } from './runner.ts';

export function undoingTextMode(runner: Runner): Runner {
  return {
    ...runner,
    run: async (request, signal) => asWritten(await runner.run(request, signal), request),
    async interact(request, signal) {
      const interaction = await runner.interact(request, signal);
      return {
        ...interaction,
        solution: asWritten(interaction.solution, request.solution),
        interactor: asWritten(interaction.interactor, request.interactor),
        dialogue: interaction.dialogue.map((turn) => ({ ...turn, text: withLf(turn.text) })),
      };
    },
  };
}

function asWritten(execution: Execution, { limits }: RunRequest): Execution {
  // Output past the limit may have been cut, and must not shrink to within it.
  const convert = (data: Data): Data => (sizeOf(data) > limits.outputBytes ? data : dataWithLf(data));
  return {
    ...execution,
    stdout: convert(execution.stdout),
    stderr: withLf(execution.stderr),
    collected: new Map([...execution.collected].map(([name, data]) => [name, convert(data)])),
  };
}

function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** A file is rewritten in place: it is the runner's own, and only gets shorter. */
export function dataWithLf(data: Data): Data {
  if (Buffer.isBuffer(data)) return Buffer.from(withLf(data.toString('latin1')), 'latin1');
  const fd = openSync(data.path, 'r+');
  try {
    let size = 0;
    let lastCr = '';
    for (const chunk of chunksOf(data)) {
      const text = withLf(lastCr + chunk.toString('latin1'));
      lastCr = text.endsWith('\r') ? '\r' : '';
      size += writeSync(fd, text.slice(0, text.length - lastCr.length), size, 'latin1');
    }
    size += writeSync(fd, lastCr, size, 'latin1');
    ftruncateSync(fd, size);
    return { path: data.path, size };
  } finally {
    closeSync(fd);
  }
}
