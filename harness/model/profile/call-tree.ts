import { functionKey, type SourceFunction, type StackSample } from './recording.ts';
import { weightOf } from './shares.ts';

/** A function, as called along one path. `file` and `line` are absent for a library's. */
export interface CallNode extends Partial<SourceFunction> {
  readonly name: string;
  /** Of all samples, those in it and in what it calls. */
  readonly share: number;
  /** The heaviest first. */
  readonly callees: readonly CallNode[];
}

interface Branch {
  readonly source: Omit<CallNode, 'share' | 'callees'>;
  weight: number;
  readonly callees: Map<string, Branch>;
}

/** What a flame graph draws. Recursion is folded into the first call, so a deep search is one box, not a tower. */
export function callTreeOf(samples: readonly StackSample[]): CallNode[] {
  const roots = new Map<string, Branch>();
  for (const { frames, libraryCall, weight } of samples) {
    const path: [string, Branch['source']][] = withoutRecursion(frames.map((frame) => frame.function));
    if (libraryCall && path.length > 0) path.push([libraryCall, { name: libraryCall }]);
    let level = roots;
    for (const [key, source] of path) {
      const branch = level.get(key) ?? { source, weight: 0, callees: new Map() };
      level.set(key, branch);
      branch.weight += weight;
      level = branch.callees;
    }
  }
  return nodesOf(roots, weightOf(samples));
}

/** A function that is already on the path cuts the path back to where it was first called. */
function withoutRecursion(stack: readonly SourceFunction[]): [string, SourceFunction][] {
  const path: [string, SourceFunction][] = [];
  for (const source of stack) {
    const key = functionKey(source);
    const earlier = path.findIndex(([other]) => other === key);
    if (earlier < 0) path.push([key, source]);
    else path.length = earlier + 1;
  }
  return path;
}

function nodesOf(branches: ReadonlyMap<string, Branch>, total: number): CallNode[] {
  return [...branches.values()]
    .sort((a, b) => b.weight - a.weight)
    .map(({ source, weight, callees }) => ({
      ...source,
      share: weight / total,
      callees: nodesOf(callees, total),
    }));
}
