import { dirname, join, posix } from 'node:path';
import { ANONYMOUS, type StackFrame, type StackSample } from '../../model/profile/recording.ts';
import { BRACED_DEFINITION, frameMaker } from '../instruments/definitions.ts';
import { planWith } from '../instruments/plan.ts';
import { tally, wholeLines } from '../instruments/record.ts';
import { buildLibrary, LIBRARY, linuxTool } from '../instruments/shared-library.ts';
import type { Instrument } from '../language.ts';
import { layOut } from './layout.ts';

/** Compiled code then knows its line at every instruction, not only at safepoints. */
const EXACT_LINES = ['-XX:+UnlockDiagnosticVMOptions', '-XX:+DebugNonSafepoints'];

interface Method {
  readonly className: string;
  readonly name: string;
  /** As javac knew it. Empty for the JDK's classes. */
  readonly file: string;
  readonly lineTable: readonly (readonly number[])[];
}

/** Flight Recorder takes longer to start than many solutions take to run, and a run that is ended leaves no recording. */
export const profile: Instrument = {
  plan(job) {
    linuxTool(job, 'cc', 'gcc');
    const headers = join(dirname(job.toolchain.path), '../include');
    return planWith(job, {
      tool: 'java/sampler.c',
      afterBuild: (folder) =>
        buildLibrary(job, folder, 'sampler.c', ['-I', headers, '-I', join(headers, 'linux')]),
      command: ([java, ...rest], folder) => ({
        argv: [java, `-agentpath:${join(folder, LIBRARY)}`, ...EXACT_LINES, ...rest],
      }),
    });
  },
  async read(record, { job: { stage } }) {
    const lines = wholeLines(String(record));
    const methods = new Map(lines.filter((line) => line.startsWith('method')).map(readMethod));
    const ownNames = new Map([...layOut(stage).names].map(([given, own]) => [posix.basename(given), own]));
    const frameAt = frameMaker(stage, (name) => (name === ANONYMOUS ? /->/g : BRACED_DEFINITION(name)));

    function ownFrame(method: Method | undefined, bytecodeIndex: number): StackFrame | undefined {
      const file = method && ownNames.get(method.file);
      if (!file || method.lineTable.length === 0) return undefined;
      const [, line] = method.lineTable.findLast(([start]) => start <= bytecodeIndex) ?? method.lineTable[0];
      return frameAt(methodName(method), file, line);
    }

    const stacks = tally(lines.filter((line) => line.startsWith('sample')));
    const samples = [...stacks].map(([line, weight]): StackSample => {
      const stack = line
        .split('\t')
        .slice(1)
        .map((frame) => frame.split(':'));
      const own = stack.map(([id, index]) => ownFrame(methods.get(id), Number(index)));
      const called = methods.get(stack[own.findIndex(Boolean) - 1]?.[0]);
      return {
        frames: own.flatMap((frame) => frame ?? []).reverse(),
        libraryCall: called && `${called.className}.${called.name}`,
        weight,
      };
    });
    return { samples };
  },
};

function readMethod(line: string): [id: string, Method] {
  const [, id, signature, name, file, ...table] = line.split('\t');
  const className = signature.replace(/^L(.*[/$](?=\D))?|;$/g, '');
  const lineTable = table.map((entry) => entry.split(':').map(Number)).sort(([a], [b]) => a - b);
  return [id, { className, name, file, lineTable }];
}

/** As in C++, a constructor goes by its class's name. Other methods go by their own: their line tells them apart. */
function methodName({ className, name }: Method): string {
  if (name.startsWith('lambda$')) return ANONYMOUS;
  return name === '<init>' ? className : name;
}
