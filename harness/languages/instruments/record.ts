/** The file in its working folder to which an instrumented program writes. Its format is each instrument's own. */
export const RECORD_FILE = '.judge-record';

/** How often the samplers look. Linux checks CPU timers no more often than this on most systems. */
export const SAMPLE_INTERVAL_US = 4000;

/** What the code that we load into a program is told. */
export const RECORD_ENV = { JUDGE_RECORD: RECORD_FILE, JUDGE_INTERVAL_US: String(SAMPLE_INTERVAL_US) };

/** A run may be ended in the middle of a line, so only those with their newline are kept. */
export function wholeLines(record: string): string[] {
  return record.split(/\r?\n/).slice(0, -1);
}

/** Each different line, with the number of times that it occurs. */
export function tally(lines: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}
