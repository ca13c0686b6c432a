import type { Diagnosis } from '../../model/execution.ts';
import { diagnosis, firstPlace, STACK_OVERFLOW } from '../diagnosis.ts';
import type { StagedSources } from '../sources/staged-sources.ts';

const OUT_OF_MEMORY =
  /(?:Terminating due to|Exception in thread ".*"|Caused by:) java\.lang\.(OutOfMemoryError.*)/;
const THROWN = /(?:Exception in thread ".*?"|^Caused by:) (?:java\.\w+\.)?(.*)/gm;

export function diagnoseJava(stage: StagedSources, stderr: string): Diagnosis | undefined {
  const exhausted = OUT_OF_MEMORY.exec(stderr);
  if (exhausted) return diagnosis('out-of-memory', exhausted[1]);
  // The last cause is the root of the trouble.
  const thrown = [...stderr.matchAll(THROWN)].at(-1);
  if (!thrown) return undefined;
  const place = firstPlace(stage, stderr.slice(thrown.index));
  if (thrown[1].startsWith('StackOverflowError')) return diagnosis('stack-overflow', STACK_OVERFLOW, place);
  return diagnosis('other', thrown[1], place);
}
