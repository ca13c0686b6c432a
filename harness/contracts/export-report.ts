export const EXPORT_FORMAT_NAMES = ['pairs', 'icpc', 'hydro', 'luogu'] as const;

export type ExportFormatName = (typeof EXPORT_FORMAT_NAMES)[number];

export interface ExportReport {
  readonly schemaVersion: 1;
  readonly problem: string;
  readonly format: ExportFormatName;
  /** The folder or the zip, from the user's folder. */
  readonly savedTo: string;
  readonly cases: number;
  readonly files: number;
  /** Of the files, before any packing. */
  readonly bytes: number;
  /** What was not carried, and what is left to do on the other judge. */
  readonly notices: readonly string[];
}
