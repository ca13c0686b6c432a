/** One boundary case. */
export interface EdgeCase {
  readonly name: string;
  /** The YAML file or the .in file, from the user's folder. */
  readonly savedTo: string;
  readonly generate: { readonly seed: number; readonly size: number; readonly shape: string };
  /** The groups that it counts towards. */
  readonly groups: readonly string[];
  readonly inputBytes: number;
  /** Null if its outputs go unchecked. */
  readonly answerFrom: 'reference' | 'given' | null;
}

/** What `judge add --edges --json` prints. */
export interface EdgesReport {
  readonly schemaVersion: 1;
  readonly problem: string;
  readonly added: readonly EdgeCase[];
  /** How many were left out because a case has their input already. */
  readonly duplicates: number;
}
