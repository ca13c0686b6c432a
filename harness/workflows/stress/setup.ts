import { generatorOf } from '../../engine/request.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem, Solution } from '../../model/problem.ts';
import { findOneSolution } from '../../workspace/solutions.ts';
import { groupNamed } from '../add/group.ts';
import type { Project } from '../session.ts';
import type { Sizes } from './sizes.ts';

export interface SetupOptions {
  /** A variant's name, a path or `reference`. */
  readonly solution: string;
  /** The solution that supplies the answers, such as a brute force. By default the reference. */
  readonly against?: string;
  /** The largest size to ask the generator for. By default the problem's `stressMax`. */
  readonly maxSize?: number;
  /** The group that a saved case joins. */
  readonly group?: string;
}

export interface Setup {
  readonly solution: Solution;
  /** Absent for an interactive problem. */
  readonly against?: Solution;
  readonly sizes: Sizes;
  readonly group?: string;
}

/** Refuses whatever could not find anything, before anything is built. */
export function setUp(project: Project, problem: Problem, options: SetupOptions): Setup {
  generatorOf(problem);
  const solution = findOneSolution(project.workspace, problem, options.solution, project.extensions);
  const against = trustedSolution(project, problem, options.against);
  if (against?.source.path === solution.source.path && problem.checker.kind === 'built-in') {
    throw new UsageError(
      `${solution.name} would be compared with itself. Name another solution with --against.`,
    );
  }
  return {
    solution,
    against,
    sizes: sizesOf(problem, options.maxSize),
    group: groupNamed(problem, options.group),
  };
}

function trustedSolution(project: Project, problem: Problem, argument?: string): Solution | undefined {
  const { id, interactor, reference } = problem;
  if (interactor && argument !== undefined)
    throw new UsageError(`${id} is interactive: its interactor decides, so --against has no use.`);
  if (interactor) return undefined;
  if (argument !== undefined)
    return findOneSolution(project.workspace, problem, argument, project.extensions);
  if (reference) return reference;
  throw new UsageError(`${id} has no reference solution. Name a brute force with --against.`);
}

function sizesOf({ id, sizes: { min, max, stressMax } }: Problem, maxSize = stressMax): Sizes {
  if (maxSize >= min && maxSize <= max) return { min, max: maxSize };
  throw new UsageError(`--max-size is ${maxSize}, but the generator of ${id} takes ${min} to ${max}.`);
}
