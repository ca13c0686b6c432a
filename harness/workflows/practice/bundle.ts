import { pasteBundle } from '../../languages/paste-bundle.ts';
import { loadProblem } from '../../workspace/problems.ts';
import { findOneSolution } from '../../workspace/solutions.ts';
import { openProject, type PlaceOptions } from '../session.ts';

export interface BundleOptions extends PlaceOptions {
  readonly problem: string;
  readonly solution: string;
}

export async function bundleSolution(options: BundleOptions): Promise<string> {
  const { workspace, extensions } = openProject(options);
  const problem = loadProblem(workspace, options.problem, extensions);
  return pasteBundle(findOneSolution(workspace, problem, options.solution, extensions).source);
}
