import { sum } from '../statistics/order.ts';
import { functionKey, type SourceFunction, type StackSample } from './recording.ts';

export interface FunctionShare extends SourceFunction {
  /** Of all samples, those in its own lines and in the library functions that it calls. */
  readonly share: number;
  /** The same, with the user's other functions that it calls. */
  readonly totalShare: number;
}

export interface LineShare {
  readonly file: string;
  readonly line: number;
  readonly share: number;
  /** The library function in which most of the line's time goes, if most does. */
  readonly libraryCall?: string;
}

export interface Shares {
  /** The heaviest first, as are the lines. */
  readonly functions: readonly FunctionShare[];
  readonly lines: readonly LineShare[];
  /** The samples with none of the user's code on the stack. With the lines' shares, it adds up to 1. */
  readonly runtimeShare: number;
}

/** Charges each sample to the innermost line of the user's own code. */
export function sharesOf(samples: readonly StackSample[]): Shares {
  const total = weightOf(samples);
  const shareOf = (weight: number): number => (total === 0 ? 0 : weight / total);
  const own = samples.filter(({ frames }) => frames.length > 0);
  return {
    functions: functionWeights(own)
      .map(({ source, self, withCallees }) => ({
        ...source,
        share: shareOf(self),
        totalShare: shareOf(withCallees),
      }))
      .sort((a, b) => b.share - a.share || b.totalShare - a.totalShare),
    lines: samplesByLine(own)
      .map(({ file, line, seen }) => ({
        file,
        line,
        share: shareOf(weightOf(seen)),
        ...mainLibraryCall(seen),
      }))
      .sort((a, b) => b.share - a.share),
    runtimeShare: shareOf(weightOf(samples.filter(({ frames }) => frames.length === 0))),
  };
}

export function weightOf(samples: readonly StackSample[]): number {
  return sum(samples.map(({ weight }) => weight));
}

interface FunctionWeight {
  readonly source: SourceFunction;
  self: number;
  withCallees: number;
}

function functionWeights(samples: readonly StackSample[]): FunctionWeight[] {
  const functions = new Map<string, FunctionWeight>();
  for (const { frames, weight } of samples) {
    const innermost = functionKey(frames[frames.length - 1].function);
    // A recursive function counts once, however often it is on the stack.
    for (const [key, source] of new Map(
      frames.map((frame) => [functionKey(frame.function), frame.function]),
    )) {
      const entry = functions.get(key) ?? { source, self: 0, withCallees: 0 };
      functions.set(key, entry);
      entry.withCallees += weight;
      if (key === innermost) entry.self += weight;
    }
  }
  return [...functions.values()];
}

function samplesByLine(
  samples: readonly StackSample[],
): { file: string; line: number; seen: StackSample[] }[] {
  const lines = new Map<string, { file: string; line: number; seen: StackSample[] }>();
  for (const sample of samples) {
    const { function: source, line } = sample.frames[sample.frames.length - 1];
    const key = `${source.file}:${line}`;
    if (!lines.get(key)?.seen.push(sample)) lines.set(key, { file: source.file, line, seen: [sample] });
  }
  return [...lines.values()];
}

function mainLibraryCall(seen: readonly StackSample[]): Pick<LineShare, 'libraryCall'> {
  const half = weightOf(seen) / 2;
  const libraryCall = [...new Set(seen.map((sample) => sample.libraryCall))].find(
    (name) => weightOf(seen.filter((sample) => sample.libraryCall === name)) > half,
  );
  return libraryCall ? { libraryCall } : {};
}
