import type { ComparedSolution, CompareReport, SolutionCalls } from '../../contracts/comparison.ts';
import { timeOf } from '../../model/result.ts';
import { sum } from '../../model/statistics/order.ts';
import { formatMs } from '../../model/units.ts';

export type CountedSolution = ComparedSolution & { readonly calls: SolutionCalls };

export const CALLS_KEY =
  "Calls are exact, and of the solution's own functions: for a search, those of its recursive function are its nodes. The time is that of one plain run on each case, less start-up. Fewer calls mean less work; less time per call means quicker work.";

export function counted({ solutions }: CompareReport): CountedSolution[] {
  return solutions.filter((solution): solution is CountedSolution => Boolean(solution.calls));
}

/** `21,891`. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** The time on the cases that were counted, and that time over the calls. */
export function timeTexts({ cases, timing, calls }: CountedSolution): { time: string; perCall: string } {
  const totalMs = sum(cases.map((result) => timeOf(result) ?? 0));
  const startUpMs = (timing?.startUpMs ?? 0) * cases.length;
  const workMs = Math.max(0, totalMs - startUpMs);
  // What is left of a run that is mostly start-up is noise.
  const isMeasured = timing !== null && calls.total > 0 && workMs > startUpMs / 2;
  const ns = (workMs * 1e6) / calls.total;
  const perCall = ns < 1e5 ? `${formatCount(Number(ns.toPrecision(2)))} ns` : formatMs(ns / 1e6);
  return { time: timing ? formatMs(workMs) : '-', perCall: isMeasured ? perCall : '-' };
}
