export interface ListedCase {
  readonly name: string;
  readonly sample: boolean;
  /** Where it is written: `cases/p1379/added.yaml:7`. */
  readonly origin: string;
  /** Null for a generated input, which is not made just to be listed. */
  readonly inputBytes: number | null;
  /** What its output is checked against. */
  readonly answer: 'stated' | 'reference' | 'interactor' | 'none';
  readonly groups: readonly string[];
}

/** What `judge cases --json` prints. */
export interface CaseListReport {
  readonly schemaVersion: 1;
  readonly problem: string;
  readonly cases: readonly ListedCase[];
}
