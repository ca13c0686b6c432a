import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { unescape as percentDecoded } from 'node:querystring';
import { stagedName } from '../../diagnosis.ts';
import type { InstrumentedBuild } from '../../language.ts';

export interface SourcePosition {
  readonly file: string;
  readonly line: number;
}

/** Maps an offset in the built script to the user's source. Packages, the kit and the bundler's helpers have no position. */
export function sourcePositions({
  job,
  entry,
}: InstrumentedBuild): (offset: number) => SourcePosition | undefined {
  const map = new SourceMap(JSON.parse(readFileSync(`${entry}.map`, 'utf8')));
  const lineStarts = [0, ...[...readFileSync(entry, 'utf8').matchAll(/\n/g)].map(({ index }) => index + 1)];
  const known = new Map<number, SourcePosition | undefined>();

  function positionAt(offset: number): SourcePosition | undefined {
    const line = lineStarts.findLastIndex((start) => start <= offset);
    const origin = map.findEntry(line, offset - lineStarts[line]);
    // A line that the bundler wrote would get the last position before it.
    if (!('originalSource' in origin) || origin.generatedLine !== line) return undefined;
    const path = percentDecoded(origin.originalSource);
    const file = /staged-sources\/(?!node_modules\/)/.test(path) ? stagedName(job.stage, path) : undefined;
    return file === undefined ? undefined : { file, line: origin.originalLine + 1 };
  }

  return (offset) => {
    if (!known.has(offset)) known.set(offset, positionAt(offset));
    return known.get(offset);
  };
}
