// Samples for the fair clock, from Linux's /proc.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Activity } from './fair-clock.ts';

export const CAN_SAMPLE: boolean = process.platform === 'linux' && existsSync('/proc/thread-self');

const TICK_MS = 10;
/** Running or waiting for a core, and waiting for a disk. */
const ACTIVE_STATES = ['R', 'D'];

/** Of these processes and all below them. */
export function activityOfProcesses(pids: readonly number[]): Activity {
  const tree = [...pids];
  let cpuMs = 0;
  let isActive = false;
  for (const pid of tree) {
    const { ownMs, childrenMs, state } = statOf(`/proc/${pid}`);
    cpuMs += ownMs + childrenMs;
    // It has ended, and waits for the judge to notice.
    isActive ||= state === 'Z' && pids.length === 1 && pid === pids[0];
    for (const thread of unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      const folder = `/proc/${pid}/task/${thread}`;
      isActive ||= ACTIVE_STATES.includes(thread === `${pid}` ? state : statOf(folder).state);
      tree.push(...(textOf(`${folder}/children`).match(/\d+/g) ?? []).map(Number));
    }
  }
  return { cpuMs, isActive };
}

/** Of one of the judge's own threads. */
export function activityOfThread(threadId: number): Activity {
  const { ownMs, state } = statOf(`/proc/self/task/${threadId}`);
  return { cpuMs: ownMs, isActive: ACTIVE_STATES.includes(state) };
}

function statOf(folder: string): { state: string; ownMs: number; childrenMs: number } {
  const text = textOf(`${folder}/stat`);
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  const [user, system, childrenUser, childrenSystem] = [11, 12, 13, 14].map(
    (place) => Number(fields[place] ?? 0) * TICK_MS,
  );
  return { state: fields[0], ownMs: user + system, childrenMs: childrenUser + childrenSystem };
}

function textOf(path: string): string {
  return unlessGone(() => readFileSync(path, 'latin1')) ?? '';
}

function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
