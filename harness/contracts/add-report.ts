import type { Excerpt } from '../model/result.ts';

/** What `judge add --json` prints. */
export interface AddReport {
  readonly schemaVersion: 1;
  readonly problem: string;
  readonly name: string;
  /** The YAML file or the .in file, from the user's folder. */
  readonly savedTo: string;
  /** The groups that the case counts towards. */
  readonly groups: readonly string[];
  /** A case had this input already. Nothing was written, and the rest describes that case. */
  readonly duplicate: boolean;
  /** Whether a validator saw the input. */
  readonly validated: boolean;
  /**
   * `confirmed`: the user or their solution gave it, and the reference agrees. `given` and `against`: the same two,
   * where it does not or there is none. `stored`: a duplicate's own.
   */
  readonly answerFrom: 'reference' | 'confirmed' | 'given' | 'against' | 'stored' | null;
  readonly input: Excerpt;
  readonly output: Excerpt | null;
}
