import type { Data } from './data.ts';

/** Why the runner ended a run. `busy`: it got so little of the machine that no fair run could be had. */
export type StopReason = 'cpu' | 'wall' | 'memory' | 'output' | 'processes' | 'cancelled' | 'busy';

/** The facts of one run. A figure that was not measured is null. */
export interface Execution {
  readonly exitCode: number | null;
  /** A name such as `SIGSEGV`. */
  readonly signal: string | null;
  readonly stoppedFor: StopReason | null;
  /** User and system time of all its threads and processes. */
  readonly cpuMs: number | null;
  /** The portable runner, whose runs are judged by this, leaves out the time that it saw the run wait for a core. */
  readonly wallMs: number;
  /** Set when `wallMs` may hold time that was not the program's, and the runner could not tell how much. */
  readonly isTimeUnsure?: boolean;
  /** Peak resident memory. */
  readonly memoryKiB: number | null;
  /** The largest size that the main thread's stack was seen to have. */
  readonly stackKiB: number | null;
  /** Whether it left its scratch folder with no room. */
  readonly filledScratch: boolean;
  /** Like `collected`, valid only until the same runner's next run has started. */
  readonly stdout: Data;
  /** The start and the end of stderr; the middle of a long one is left out. */
  readonly stderr: string;
  /** The files asked for, by name. One that the program did not write is absent. */
  readonly collected: ReadonlyMap<string, Data>;
  /** The names of the other files that it left in its folder, sorted. Of very many, only some. */
  readonly leftFiles: readonly string[];
  /** The files given to it that it is known never to have read. */
  readonly unreadFiles: readonly string[];
}

/** What a language can read from a failed run's stderr and figures. */
export interface Diagnosis {
  /** `out-of-memory` makes the verdict MLE, however little was resident. */
  readonly cause: 'out-of-memory' | 'stack-overflow' | 'other';
  /** One line for the user, with the place where known: `TypeError: … at mine.ts:12`. */
  readonly message: string;
}
