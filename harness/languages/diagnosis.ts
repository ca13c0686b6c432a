import type { Diagnosis, Execution } from '../model/execution.ts';
import type { StagedSources } from './sources/staged-sources.ts';

const MESSAGE_COLUMNS = 200;
const DEEP_STACK_KIB = 4096;

export const STACK_OVERFLOW = 'stack overflow';

export function diagnosis(cause: Diagnosis['cause'], what: string, place?: string): Diagnosis {
  const text = what.trim();
  const cut = text.length > MESSAGE_COLUMNS ? `${text.slice(0, MESSAGE_COLUMNS)}…` : text;
  return { cause, message: place ? `${cut} at ${place}` : cut };
}

/** The runner may end a runaway recursion for its memory before it reaches the end of the stack. */
export function isMostlyStack({ stoppedFor, stackKiB, memoryKiB }: Execution): boolean {
  return stoppedFor === 'memory' && (stackKiB ?? 0) > Math.max(DEEP_STACK_KIB, (memoryKiB ?? 0) * 0.75);
}

/** The staged file that a tool means by `path`, whatever folder it saw that file in. */
export function stagedName(stage: StagedSources, path: string): string | undefined {
  const whole = `/${path.replaceAll('\\', '/')}`;
  return [...stage.files.keys()]
    .filter((name) => whole.endsWith(`/${name}`))
    .sort((a, b) => b.length - a.length)[0];
}

/** The first `file:line` in the text that lies in the user's own sources. */
export function firstPlace(stage: StagedSources, text: string): string | undefined {
  for (const line of text.split('\n')) {
    const [, before, number] = /^(.*?\.[\w+]+):(\d+)/.exec(line.slice(0, 4096)) ?? [];
    if (!before) continue;
    const name = [...stage.files.keys()].find((candidate) => endsWithName(before, candidate));
    if (name) return `${stagedName(stage, before) ?? name}:${number}`;
  }
  return undefined;
}

function endsWithName(text: string, name: string): boolean {
  return text.endsWith(name) && /^$|[\s/\\(]/.test(text.charAt(text.length - name.length - 1));
}
