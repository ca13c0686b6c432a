import { sep } from 'node:path';
import type { Diagnosis, Execution } from '../../model/execution.ts';
import { diagnosis, isMostlyStack, STACK_OVERFLOW } from '../diagnosis.ts';
import type { StagedSources } from '../sources/staged-sources.ts';

const FRAME = /^ {2}File "(.*)", line (\d+)/gm;

export function diagnosePython(stage: StagedSources, execution: Execution): Diagnosis | undefined {
  const { stderr } = execution;
  if (isMostlyStack(execution)) return diagnosis('stack-overflow', STACK_OVERFLOW);
  const frames = [...stderr.matchAll(FRAME)];
  // The exception is the first line after the last frame that is not indented.
  const what =
    frames.length > 0
      ? /^\S.*/m.exec(stderr.slice(frames.at(-1)?.index))?.[0]
      : /^MemoryError/m.exec(stderr)?.[0];
  if (!what) return undefined;
  const own = frames.findLast(([, name]) => stage.files.has(name));
  const place = own && `${own[1]}:${own[2]}`;
  if (/^[\w.]*MemoryError\b/.test(what)) return diagnosis('out-of-memory', what, place);
  if (what.startsWith('RecursionError'))
    return diagnosis('stack-overflow', `${STACK_OVERFLOW} (RecursionError)`, place);
  const hidden = stage.hidden.find(({ written }) =>
    what.includes(`No module named '${written.split('.')[0]}`),
  );
  return hidden
    ? { cause: 'other', message: hidden.note.replace(/\n */, ' ') }
    : diagnosis('other', what, place);
}

/** Without the launcher's frames, and with the user's names for the copies in the folder `sources`. */
export function readableTraceback(stderr: string, launcher: string, sources: string): string {
  return stderr
    .replace(/^ {2}File "(.*)", line .*\n(?: {4}.*\n)*/gm, (frame, name) => (name === launcher ? '' : frame))
    .replaceAll(sources + sep, '');
}
