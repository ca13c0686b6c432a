import { basename, join } from 'node:path';
import { ANONYMOUS, type FunctionCalls } from '../../../model/profile/recording.ts';
import { planWith } from '../../instruments/plan.ts';
import { wholeLines } from '../../instruments/record.ts';
import type { Instrument } from '../../language.ts';
import { sourcePositions } from './source-positions.ts';

const TOOL = 'node/instruments/count-calls.cjs';

export const count: Instrument = {
  plan: (job) =>
    planWith(job, {
      tool: TOOL,
      command: ([node, ...rest], folder) => ({
        argv: [node, '--require', join(folder, basename(TOOL)), ...rest],
        env: { JUDGE_SCRIPT: basename(rest[rest.length - 1]) },
      }),
    }),
  async read(record, build) {
    const positionAt = sourcePositions(build);
    const lines = wholeLines(String(record));
    const counts = lines.flatMap((line): [string, number, number][] => JSON.parse(line));
    const calls = counts.flatMap(([name, offset, count]): FunctionCalls[] => {
      const position = positionAt(offset);
      // V8 also counts the script itself, and the initialisers of a class's fields, which it names in brackets.
      const isFunction = (offset > 0 || name !== '') && !name.startsWith('<');
      return position && isFunction ? [{ name: name || ANONYMOUS, ...position, count }] : [];
    });
    return lines.length > 0 ? { calls } : {};
  },
};
