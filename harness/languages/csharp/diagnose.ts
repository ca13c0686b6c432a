import type { Diagnosis, Execution } from '../../model/execution.ts';
import { diagnosis, firstPlace, isMostlyStack, STACK_OVERFLOW } from '../diagnosis.ts';
import type { StagedSources } from '../sources/staged-sources.ts';

/** .NET and Mono word it a little differently. */
const THROWN = /^Unhandled exception[.:]\s+(?:System\.)?(.*)/im;

export function diagnoseCsharp(stage: StagedSources, execution: Execution): Diagnosis | undefined {
  const stderr = execution.stderr.replaceAll(':line ', ':');
  if (execution.exitCode === 0) return undefined;
  if (/^Stack overflow|StackOverflowException/m.test(stderr) || isMostlyStack(execution))
    return diagnosis('stack-overflow', STACK_OVERFLOW);
  const thrown = THROWN.exec(stderr);
  const place = firstPlace(stage, stderr.slice(thrown?.index));
  if (/OutOfMemoryException|^Out of memory|Garbage collector could not allocate/m.test(stderr))
    return diagnosis('out-of-memory', 'OutOfMemoryException', place);
  return thrown ? diagnosis('other', thrown[1], place) : undefined;
}
