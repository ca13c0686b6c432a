import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { chunksOf } from '../../platform/data.ts';
import type { NewCase } from './new-case.ts';

/** Drops characters that file systems refuse, and leading ones that would hide the file. */
export function asFileName(name: string): string {
  return name.replace(/[/\\:*?"<>|]/g, '-').replace(/^[\s.#~]+/, '');
}

/** Both files are whole before either appears. The input appears first: an answer alone would be an error. */
export function writePair(folder: string, name: string, { input, answer }: NewCase): string {
  const files = [
    { name: `${name}.in`, data: input },
    ...(answer ? [{ name: `${name}.out`, data: answer }] : []),
  ];
  const draftOf = (file: { readonly name: string }): string =>
    join(folder, dirname(file.name), `.${basename(file.name)}.tmp`);
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  try {
    for (const file of files) {
      writeFileSync(draftOf(file), '');
      for (const chunk of chunksOf(file.data)) appendFileSync(draftOf(file), chunk);
    }
    for (const file of files) renameSync(draftOf(file), join(folder, file.name));
  } finally {
    for (const file of files) rmSync(draftOf(file), { force: true });
  }
  return join(folder, files[0].name);
}
