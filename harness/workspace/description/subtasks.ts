import { statSync } from 'node:fs';
import { meets } from '#analyse-description';
import type { Data } from '../../model/data.ts';
import type { Description } from '../../model/description.ts';
import type { Case } from '../../model/problem.ts';
import { remembered } from '../remembered.ts';

/** Those of the cases whose stored input is valid by the description. */
export function casesMeeting(description: Description, cases: readonly Case[]): Case[] {
  const stored = cases.filter(({ input }) => !('generated' in input));
  if (stored.length === 0) return [];
  const inputs = stored.map(({ input }) => input as Data);
  const key = [
    'meets',
    JSON.stringify([description.format, description.constraints]),
    ...inputs.map(stampOf),
  ];
  const results = remembered(key, () => inputs.map((input) => meets(description, input)));
  return stored.filter((_, at) => results[at]);
}

/** Changes whenever the data does, without reading a large file. */
function stampOf(data: Data): string | Buffer {
  if (Buffer.isBuffer(data)) return data;
  const { ino, size, mtimeMs, ctimeMs } = statSync(data.path);
  return JSON.stringify([data.path, ino, size, mtimeMs, ctimeMs]);
}
