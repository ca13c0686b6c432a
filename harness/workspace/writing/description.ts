import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import type { Description } from '../../model/description.ts';
import { UsageError } from '../../model/errors.ts';
import { packageRoot } from '../../platform/locations.ts';
import { displayPath } from '../../platform/paths.ts';
import { listFolder, systemReason, yamlFileNamed } from '../listing.ts';
import { owningRootsOf, type ProblemPlace } from '../places.ts';
import { isInstalled, type Workspace } from '../workspace.ts';
import { readYamlBytes } from '../yaml/source.ts';

const KEYS: readonly unknown[] = ['format', 'constraints'];

/** Not for a problem that comes with the judge, unless the user works in a clone of it. */
export function canSaveDescription(workspace: Workspace, problem: ProblemPlace): boolean {
  const isShipped = owningRootsOf(workspace, problem)[0] === packageRoot;
  return !isInstalled(problem.folder) && (!isShipped || workspace.root === packageRoot);
}

/** Puts `format` and `constraints` at the end of problem.yaml, in place of any it has. Its other lines stay as they are. */
export function saveDescription(
  cwd: string,
  { folder }: ProblemPlace,
  { format, constraints }: Description,
): string {
  const existing = yamlFileNamed(cwd, listFolder(cwd, folder), 'problem')?.path;
  const path = existing ?? join(folder, 'problem.yaml');
  const old = existing ? readYamlBytes(cwd, existing).toString() : '';
  const kept = withoutDescription(old);
  const added = stringify(
    { format, constraints },
    { schema: 'failsafe', lineWidth: 0, blockQuote: 'literal' },
  );
  const lineEnd = /\r\n?|\n/.exec(old)?.[0] ?? '\n';
  const text = kept + `${/(^\ufeff?|[\r\n])$/.test(kept) ? '' : '\n'}${added}`.replaceAll('\n', lineEnd);
  const refusal = (reason: string): UsageError =>
    new UsageError(`${displayPath(cwd, path)}: the format cannot be saved here (${reason}).`);
  const written = parseDocument(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe' });
  if (written.errors.length > 0 || written.get('format') !== format)
    throw refusal('no key can be added at its end');
  try {
    writeFileAtomic.sync(path, text);
  } catch (error) {
    throw refusal(systemReason(error));
  }
  return displayPath(cwd, path);
}

function withoutDescription(text: string): string {
  const { contents } = parseDocument(text, { schema: 'failsafe' });
  const pairs = isMap(contents)
    ? contents.items.filter(({ key }) => isScalar(key) && KEYS.includes(key.value))
    : [];
  return pairs.reduceRight(
    (rest, { key, value }) => rest.slice(0, key.range[0]) + rest.slice((value ?? key).range[2]),
    text,
  );
}
