import { pasteBundle } from '../../engine/paste-bundle.ts';
import { UsageError } from '../../model/errors.ts';
import type { Solution } from '../../model/problem.ts';
import { loadProblem } from '../../workspace/problems.ts';
import { findSolutions } from '../../workspace/solutions.ts';
import { openProject, type PlaceOptions } from '../session.ts';

export interface BundleOptions extends PlaceOptions {
  readonly problem: string;
  readonly solution: string;
}

export async function bundleSolution(options: BundleOptions): Promise<string> {
  const { workspace, extensions } = openProject(options);
  const problem = loadProblem(workspace, options.problem, extensions);
  const solutions = findSolutions(workspace, problem, [options.solution], extensions);
  return pasteBundle(onlyOne(solutions, options.solution).source);
}

export function onlyOne(solutions: readonly Solution[], typed: string): Solution {
  if (solutions.length === 1) return solutions[0];
  const names = solutions.slice(0, 12).map(({ argument }) => argument);
  throw new UsageError(
    `"${typed}" is ${solutions.length} solutions. Name one: ${names.join(', ')}${solutions.length > 12 ? ', …' : '.'}`,
  );
}
