import type { Engine } from '../../engine/engine.ts';
import { limitsFor, withAllowance } from '../../engine/execute.ts';
import type { Build } from '../../languages/program.ts';
import type { Solution } from '../../model/problem.ts';
import { formatKiB } from '../../model/units.ts';

export interface BuiltSolution {
  readonly solution: Solution;
  readonly build: Build;
}

/** Builds in parallel. An engine builds a source once, so asking again costs nothing. */
export async function buildAll(engine: Engine, solutions: readonly Solution[]): Promise<BuiltSolution[]> {
  const built: BuiltSolution[] = [];
  await engine.each({
    items: solutions,
    work: (solution, job) => job.shared.build(solution.source, 'solution', job.runner),
    take(build, solution) {
      built.push({ solution, build });
      if (solutions.length > 1)
        engine.settings.emit({
          type: 'progress',
          label: 'Building',
          done: built.length,
          total: solutions.length,
        });
    },
  });
  return built;
}

export function languageOf(build: Build): string {
  return build.kind === 'built' ? build.program.language : build.language;
}

/** One notice for each language whose runtime would not start within the memory limit. */
export function allowanceNotices(engine: Engine, built: readonly BuiltSolution[]): string[] {
  const limits = limitsFor(engine);
  const notices = built.flatMap(({ build }) => {
    if (build.kind !== 'built') return [];
    const { language, memoryAllowanceKiB } = build.program;
    const { memoryKiB } = withAllowance(limits, build.program);
    if (memoryKiB === limits.memoryKiB) return [];
    return (
      `${language} needs more than ${formatKiB(limits.memoryKiB)} to start, so it is allowed ` +
      `${formatKiB(memoryAllowanceKiB)} on top: ${formatKiB(memoryKiB)} in all.`
    );
  });
  return [...new Set(notices)];
}
