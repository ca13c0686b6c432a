import { basename, join, relative, sep } from 'node:path';
import {
  type FunctionCalls,
  type SourceFunction,
  type StackSample,
  TOP_LEVEL,
} from '../../../model/profile/recording.ts';
import { runCompiler } from '../../compiler.ts';
import { type Additions, planWith } from '../../instruments/plan.ts';
import { wholeLines } from '../../instruments/record.ts';
import type { Instrument, InstrumentedBuild } from '../../language.ts';
import { supportFile } from '../../support.ts';

/** What mark-statements.py adds to some line numbers, one or more times. */
const MARK = 1_000_000;

/** As sample.py and count.py write them. The last number is a line, or a count of calls. */
type Entry = [path: string, name: string, firstLine: number, number];

export const profile: Instrument = {
  plan(job) {
    const marker = supportFile('python/instruments/mark-statements.py');
    const { main, files } = job.stage;
    const modules = [...files.keys()].filter((name) => name !== main);
    const plan = planWith(job, {
      ...aroundLauncher('python/instruments/sample.py'),
      async afterBuild(folder) {
        const python = [job.toolchain.path, '-S', '-I', '-X', 'utf8', ...(job.language.flags ?? [])];
        await runCompiler(job, { argv: [...python, '-', folder, main, ...modules], folder, stdin: marker });
      },
    });
    return { ...plan, identity: [...plan.identity, marker] };
  },
  async read(record, build) {
    const functionOf = ownFunctions(build);
    const samples = wholeLines(String(record)).map((text): StackSample => {
      const [weight, ...stack]: [number, ...Entry[]] = JSON.parse(text);
      const own = stack.map(functionOf);
      const frames = own.flatMap((source, depth) =>
        source ? { function: source, line: stack[depth][3] % MARK || source.line } : [],
      );
      return { frames: frames.reverse(), libraryCall: stack[own.findIndex(Boolean) - 1]?.[1], weight };
    });
    return { samples };
  },
};

export const count: Instrument = {
  plan: (job) => planWith(job, aroundLauncher('python/instruments/count.py')),
  async read(record, build) {
    const [line] = wholeLines(String(record));
    if (line === undefined) return {};
    const functionOf = ownFunctions(build);
    const entries: Entry[] = JSON.parse(line);
    const calls = entries.flatMap((entry): FunctionCalls[] => {
      const source = functionOf(entry);
      return source ? [{ ...source, count: entry[3] }] : [];
    });
    return { calls };
  },
};

/** Python runs the tool, which runs the usual launcher: the last argument. */
function aroundLauncher(tool: string): Additions {
  return { tool, command: (argv, folder) => ({ argv: argv.toSpliced(-1, 0, join(folder, basename(tool))) }) };
}

function ownFunctions({ job, folder }: InstrumentedBuild): (entry: Entry) => SourceFunction | undefined {
  const files = new Map<string, string>();
  return ([path, name, line]) => {
    const file = files.get(path) ?? relative(join(folder, 'sources'), path).replaceAll(sep, '/');
    files.set(path, file);
    if (!job.stage.files.has(file)) return undefined;
    return { name: name === '<module>' ? TOP_LEVEL : name.replace(/^.*<locals>\./, ''), file, line };
  };
}
