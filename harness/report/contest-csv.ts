import type { ContestReport, ContestResult } from '../contracts/contest-report.ts';
import { csvText } from './spreadsheet.ts';
import { outcomeWord } from './words/contest.ts';

/** A row for each contestant: rank, name and total, a score for each problem and subtask, then the verdicts. */
export function contestCsv({ problemDetails, contestants }: ContestReport): string {
  const header = [
    ...['rank', 'name', 'total'],
    ...problemDetails.flatMap(({ id, groups }) => [id, ...groups.map(({ name }) => `${id} ${name}`)]),
    ...problemDetails.map(({ id }) => `${id} verdict`),
  ];
  const scoresOf = ({ score, groups = [] }: ContestResult): number[] => [
    score,
    ...groups.map((group) => group.score),
  ];
  const rows = contestants.map(({ rank, name, total, results }) => [
    ...[rank, name, total],
    ...results.flatMap(scoresOf),
    ...results.map(outcomeWord),
  ]);
  return csvText([header, ...rows]);
}
