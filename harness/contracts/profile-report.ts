import type { CallNode } from '../model/profile/call-tree.ts';
import type { Shares } from '../model/profile/shares.ts';
import type { Outcome } from '../model/verdict.ts';
import type { RunInfo } from './events.ts';

/** What `judge profile --json` prints. Every share is of all the samples. */
export interface ProfileReport extends Shares, Pick<RunInfo, 'problem' | 'title' | 'limits' | 'sandboxed'> {
  readonly schemaVersion: 1;
  readonly solution: string;
  readonly language: string;
  /** Null where no case was run, as when the solution does not build. */
  readonly case: string | null;
  /** Of a plain run on that case, with no sampler. So are `message` and `cpuMs`. */
  readonly verdict: Outcome;
  readonly message: string | null;
  readonly cpuMs: number | null;
  readonly samples: number;
  /** A short run is repeated until there are enough samples. */
  readonly runs: number;
  /** The CPU time of a sampled run: the median, if there were several. */
  readonly sampledCpuMs: number | null;
  readonly callTree: readonly CallNode[];
  /** The text of each file that a sample fell in, as it was built. */
  readonly sources: Readonly<Record<string, string>>;
  readonly interrupted: boolean;
}
