import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { dataWithLf } from './text-mode.ts';

it.each([0, 1, 2])(
  'CRLF becomes LF across the chunks of a file, and a lone CR stays (shifted by %i)',
  (shift) => {
    const start = '\xff'.repeat(shift);
    const written = Buffer.from(`${start}${'a\r\n'.repeat(200_000)}\rb\r`, 'latin1');
    const meant = Buffer.from(`${start}${'a\n'.repeat(200_000)}\rb\r`, 'latin1');
    const path = join(folderWith({ output: written }), 'output');
    expect(dataWithLf({ path, size: written.length })).toEqual({ path, size: meant.length });
    expect(readFileSync(path).equals(meant)).toBe(true);
    expect(meant.equals(dataWithLf(written))).toBe(true);
  },
);
