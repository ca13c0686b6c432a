import type { ContestFinding } from '../../contracts/contest-report.ts';
import type { Problem } from '../../model/problem.ts';
import type { CaseResult } from '../../model/result.ts';
import { countOf, listOf } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';
import { cacheKey } from '../../platform/cache.ts';

/** Counts how a class fares on each case of one problem, to find the cases that deserve a second look. */
export interface CaseTally {
  add(results: readonly CaseResult[]): void;
  findings(): ContestFinding[];
}

interface Counts {
  passed: number;
  failed: number;
  /** How many gave each wrong output, by its digest. Kept only while nobody has passed. */
  readonly wrongOutputs: Map<string, number>;
}

/** With fewer, "everyone" says nothing about the case. */
const LEAST_CONTESTANTS = 2;

export function createCaseTally({ id, cases }: Problem): CaseTally {
  const counts = new Map<string, Counts>(
    cases.map(({ name }) => [name, { passed: 0, failed: 0, wrongOutputs: new Map() }]),
  );
  const namesWhere = (holds: (counts: Counts) => boolean): string[] =>
    [...counts]
      .filter(([, one]) => one.passed + one.failed >= LEAST_CONTESTANTS && holds(one))
      .map(([name]) => name);
  const failsAlike = ({ passed, wrongOutputs }: Counts): boolean =>
    passed === 0 && [...wrongOutputs.values()].some((count) => count >= LEAST_CONTESTANTS);

  function finding(code: ContestFinding['code'], names: string[], words: string): ContestFinding[] {
    const message = `${id}: ${words.replace('CASES', () => `${countOf(names.length, 'case')} (${listOf(names)})`)}`;
    return names.length === 0 ? [] : [{ code, problem: id, cases: names, message }];
  }

  return {
    add(results) {
      for (const result of results) {
        const one = counts.get(result.name);
        if (!one || result.verdict === 'JE') continue;
        if (result.verdict === 'AC') one.passed++;
        if (isFailure(result.verdict)) one.failed++;
        if (one.passed > 0) one.wrongOutputs.clear();
        else if (result.verdict === 'WA' || result.verdict === 'PE') {
          const digest = digestOfFailure(result);
          one.wrongOutputs.set(digest, (one.wrongOutputs.get(digest) ?? 0) + 1);
        }
      }
    },
    findings: () => [
      ...finding(
        'everyone-fails-alike',
        namesWhere(failsAlike),
        'everyone fails CASES, and several with the same output. The answer may be wrong.',
      ),
      ...finding(
        'nobody-passes',
        namesWhere((one) => one.passed === 0 && !failsAlike(one)),
        'nobody passes CASES. Check the input and the limits.',
      ),
      ...finding(
        'nobody-fails',
        namesWhere(({ failed }) => failed === 0),
        'nobody fails CASES. A harder one would tell contestants apart.',
      ),
    ],
  };
}

function digestOfFailure({ message, detail }: CaseResult): string {
  return cacheKey(JSON.stringify([message, detail?.difference?.received, detail?.output]));
}
