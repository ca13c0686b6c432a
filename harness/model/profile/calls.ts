import { sum } from '../statistics/order.ts';
import { type FunctionCalls, functionKey } from './recording.ts';

export interface CallCounts {
  readonly total: number;
  /** The most called first. A function that was never called is left out. */
  readonly functions: readonly FunctionCalls[];
}

/** Adds up the counts of each function: those of several runs, or of a template's instances. */
export function addUpCalls(counts: readonly FunctionCalls[]): CallCounts {
  const byFunction = new Map<string, FunctionCalls>();
  for (const calls of counts.filter(({ count }) => count > 0)) {
    const key = functionKey(calls);
    byFunction.set(key, { ...calls, count: calls.count + (byFunction.get(key)?.count ?? 0) });
  }
  const functions = [...byFunction.values()].sort(
    (a, b) => b.count - a.count || a.line - b.line || (functionKey(a) < functionKey(b) ? -1 : 1),
  );
  return { total: sum(functions.map(({ count }) => count)), functions };
}
