import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { isMap, isSeq, parseDocument } from 'yaml';
import { UsageError } from '../../model/errors.ts';
import type { Case, Problem } from '../../model/problem.ts';
import { packageRoot } from '../../platform/locations.ts';
import { displayPath, isWithin } from '../../platform/paths.ts';
import { isInstalled, type Workspace } from '../workspace.ts';
import { parseYaml } from '../yaml/parse.ts';
import { readYamlBytes } from '../yaml/source.ts';
import { textNode } from '../yaml/writing.ts';

/** Where a case is kept: as an entry at a line of a YAML file, or as a pair of files. */
export type StoredCase =
  | { readonly kind: 'yaml'; readonly path: string; readonly line: number }
  | { readonly kind: 'pair'; readonly path: string; readonly answerPath: string | undefined };

/** Refuses a case that is not the user's to change. */
export function storedCase(
  { cwd, root }: Workspace,
  problem: Problem,
  { name, origin, input, answer }: Case,
): StoredCase {
  const [, file = origin, line] = /^(.*\.ya?ml):(\d+)$/i.exec(origin) ?? [];
  const path = resolve(cwd, file);
  if (path === problem.cphFile) throw new UsageError(`${name} is one of cph's cases. Change it in cph.`);
  if (
    isInstalled(path) ||
    (root !== packageRoot && ['problems', 'cases'].some((one) => isWithin(resolve(packageRoot, one), path)))
  )
    throw new UsageError(
      `${name} came with the judge, and cannot be changed. Only the cases of your workspace can.`,
    );
  if (line !== undefined || !('path' in input)) return { kind: 'yaml', path, line: Number(line) };
  return { kind: 'pair', path: input.path, answerPath: answer && 'path' in answer ? answer.path : undefined };
}

export function removeCase(cwd: string, stored: StoredCase): void {
  if (stored.kind === 'yaml') changeEntry(cwd, stored);
  // The answer goes first: alone, it would be an error.
  else for (const path of [stored.answerPath ?? [], stored.path].flat()) rmSync(path);
}

/** Sets one text of an entry, or with no `change` removes the entry. The other entries and the comments stay. */
export function changeEntry(
  cwd: string,
  { path, line }: StoredCase & { kind: 'yaml' },
  change?: { readonly key: 'input' | 'output'; readonly text: string },
): void {
  const shown = displayPath(cwd, path);
  const bytes = readYamlBytes(cwd, path);
  const { content, lineOf } = parseYaml('cases', shown, bytes);
  const places = content.flatMap((_, place) => (lineOf([place]) === line ? place : []));
  const text = new TextDecoder().decode(bytes);
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe' });
  const refusal = new UsageError(
    `${shown}:${line}: this case cannot be changed without changing others. Edit the file itself.`,
  );
  const [place] = places;
  if (places.length !== 1 || !isSeq(document.contents)) throw refusal;
  const entry = document.contents.items[place];
  if (change && isMap(entry)) {
    entry.flow = false;
    document.setIn([place, change.key], textNode(change.text));
  } else document.deleteIn([place]);
  const wanted = change
    ? content.with(place, { ...content[place], [change.key]: change.text })
    : content.toSpliced(place, 1);
  let changed: string;
  try {
    changed = wanted.length === 0 ? '' : document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
    if (!isDeepStrictEqual(parseYaml('cases', shown, Buffer.from(changed)).content, wanted)) throw refusal;
  } catch {
    // As when another entry is an alias of this one.
    throw refusal;
  }
  writeFileAtomic.sync(path, text.includes('\r\n') ? changed.replaceAll('\n', '\r\n') : changed);
}
