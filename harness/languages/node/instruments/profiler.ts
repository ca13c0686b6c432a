import { basename } from 'node:path';
import { ANONYMOUS, type StackFrame, type StackSample, TOP_LEVEL } from '../../../model/profile/recording.ts';
import { planWith } from '../../instruments/plan.ts';
import { RECORD_FILE, SAMPLE_INTERVAL_US, wholeLines } from '../../instruments/record.ts';
import type { Instrument } from '../../language.ts';
import { sourcePositions } from './source-positions.ts';
import { readTicks, type TickFrame } from './tick-log.ts';

/** V8 writes this log line by line, so a run that is ended at its limit leaves all its samples. */
const FLAGS = [
  '--prof',
  `--prof-sampling-interval=${SAMPLE_INTERVAL_US}`,
  `--logfile=${RECORD_FILE}`,
  '--no-logfile-per-isolate',
  '--log-source-position',
  // The baseline compiler logs no positions. Hot code is optimised all the same.
  '--no-sparkplug',
];
/** Built-ins that a reader would know, as opposed to the interpreter's own routines. */
const KNOWN_BUILT_IN = /^(Array|TypedArray|String|Map|Set|Math|Object|RegExp|Json|BigInt|Number)[A-Z]/;

export const profile: Instrument = {
  plan: (job) => planWith(job, { command: ([node, ...rest]) => ({ argv: [node, ...FLAGS, ...rest] }) }),
  async read(record, build) {
    const positionAt = sourcePositions(build);
    const script = basename(build.entry);

    function ownFrame({ name, function: logged, offset }: TickFrame): StackFrame | undefined {
      const position = logged?.script.endsWith(script) && offset !== undefined && positionAt(offset);
      if (!position) return undefined;
      const { file, line } = position;
      // A bundle wraps each CommonJS file in a function that starts outside the source.
      const start = logged?.start ? positionAt(logged.start) : undefined;
      return {
        function: { name: start ? name || ANONYMOUS : TOP_LEVEL, file, line: start?.line ?? 1 },
        line,
      };
    }

    const samples = readTicks(wholeLines(String(record))).map((stack): StackSample => {
      const own = stack.map(ownFrame);
      const called = stack[own.findIndex(Boolean) - 1];
      return {
        frames: own.flatMap((frame) => frame ?? []).reverse(),
        libraryCall: called?.function || KNOWN_BUILT_IN.test(called?.name ?? '') ? called.name : undefined,
        weight: 1,
      };
    });
    return { samples };
  },
};
