import type { Execution } from '../model/execution.ts';

/** The facts of a quick run that ended well, with these changed. */
export function executionWith(changes: Partial<Execution>): Execution {
  return {
    exitCode: 0,
    signal: null,
    stoppedFor: null,
    cpuMs: 1,
    wallMs: 1,
    memoryKiB: 1,
    stackKiB: null,
    filledScratch: false,
    stdout: Buffer.alloc(0),
    stderr: '',
    collected: new Map(),
    leftFiles: [],
    unreadFiles: [],
    ...changes,
  };
}
