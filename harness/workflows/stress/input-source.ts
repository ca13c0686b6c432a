import { readFileSync } from 'node:fs';
import type { StressInfo } from '../../contracts/stress-report.ts';
import { generatorOf } from '../../engine/request.ts';
import type { InputFormat } from '../../input-format/format.ts';
import type { Problem, ProblemProgram } from '../../model/problem.ts';
import { findOneSolution } from '../../workspace/solutions.ts';
import type { Project } from '../session.ts';

/** Where the inputs of a search come from. */
export interface InputSource {
  /** With the user's generator, or a drafted format, in place. */
  readonly problem: Problem;
  /** The problem's format, by which inputs are shrunk and mutated. */
  readonly format?: InputFormat;
  /** Empty unless the format makes the inputs. */
  readonly shapes: readonly string[];
  readonly draft?: NonNullable<StressInfo['draft']>;
}

/** The user's generator, else the problem's, else its format, else a format drafted from its samples. */
export async function inputSourceOf(
  project: Project,
  loaded: Problem,
  generator: string | undefined,
): Promise<InputSource> {
  const problem =
    generator === undefined ? loaded : { ...loaded, generator: ownGenerator(project, loaded, generator) };
  generatorOf(problem);
  return { problem, shapes: [] };
}

/** TypeScript that exports a generator is written on the kit. Anything else is a program that prints an input. */
function ownGenerator(
  { workspace, extensions }: Project,
  problem: Problem,
  argument: string,
): ProblemProgram {
  const { source } = findOneSolution(workspace, problem, argument, extensions);
  const isOnKit =
    /\.[cm]?ts$/i.test(source.path) && /^export default\b/m.test(readFileSync(source.path, 'utf8'));
  return { source, protocol: isOnKit ? 'kit' : 'testlib' };
}
