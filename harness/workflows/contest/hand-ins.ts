import { extname } from 'node:path';
import { nearest } from '../../model/suggest.ts';
import type { HandedInFile } from '../../workspace/contest-folder.ts';
import { isPlausibleSource } from '../../workspace/reading/source-files.ts';

/** What a contestant handed in for one problem. */
export type HandIn =
  | { readonly status: 'judged' | 'misnamed'; readonly file: HandedInFile }
  | { readonly status: 'missing'; readonly file?: undefined };

export interface Naming {
  readonly problemIds: readonly string[];
  /** Of the known languages. Where one problem has sources in two, the earlier extension is judged. */
  readonly extensions: readonly string[];
  /** Whether letter case counts. */
  readonly isExact: boolean;
}

/** What students hand in by mistake, in place of a source file. */
const WRAPPED = /\.(zip|rar|7z|tar|t?gz|docx?|rtf|odt|pdf|txt)$/i;

/** A hand-in for each problem, and the sources and archives that are left over. */
export function sortHandIns(
  files: readonly HandedInFile[],
  naming: Naming,
): { handIns: HandIn[]; leftOver: HandedInFile[] } {
  const { problemIds, extensions } = naming;
  const proper = problemIds.map((id) => properFile(files, id, naming));
  const rest = files.filter(
    (file) => !proper.includes(file) && (isPlausibleSource(file.name, extensions) || WRAPPED.test(file.name)),
  );
  const sourcesFirst = rest.toSorted((a, b) => Number(isSource(b, naming)) - Number(isSource(a, naming)));
  const handIns = problemIds.map((id, place): HandIn => {
    const file = proper[place];
    if (file) return { status: 'judged', file };
    const misnamed = sourcesFirst.find((one) => problemMeantBy(one, problemIds) === id);
    return misnamed ? { status: 'misnamed', file: misnamed } : { status: 'missing' };
  });
  const isSpoken = (file: HandedInFile): boolean => handIns.some((handIn) => handIn.file === file);
  return { handIns, leftOver: rest.filter((file) => !isSpoken(file) && !isNotes(file, naming)) };
}

/** The names that a file gives its problem: its own, and its folder's. */
export function namesIn({ name, folders }: HandedInFile): string[] {
  return [name.split('.')[0], ...folders.slice(-1)].map((word) => word.toLowerCase());
}

/** `<problem>/<problem>.<ext>`, else `<problem>.<ext>`. */
function properFile(
  files: readonly HandedInFile[],
  id: string,
  { extensions, isExact }: Naming,
): HandedInFile | undefined {
  const spelt = (text: string): string => (isExact ? text : text.toLowerCase());
  const paths = files.map(({ folders, name }) => spelt([...folders, name].join('/')));
  const wanted = [`${id}/${id}`, id].flatMap((stem) =>
    extensions.map((extension) => spelt(stem + extension)),
  );
  return files[wanted.map((path) => paths.indexOf(path)).find((place) => place >= 0) ?? -1];
}

function problemMeantBy(file: HandedInFile, problemIds: readonly string[]): string | undefined {
  const names = namesIn(file);
  const longestFirst = problemIds.toSorted((a, b) => b.length - a.length);
  const isWordOf = (id: string, name: string): boolean =>
    id.length > 2 ? name.includes(id) : name.split(/[^\p{L}]+/u).includes(id);
  return (
    names.flatMap((name) => problemIds.filter((id) => id.toLowerCase() === name)).at(0) ??
    longestFirst.find((id) => names.some((name) => isWordOf(id.toLowerCase(), name))) ??
    nearest(
      names[0],
      problemIds.filter((id) => id.length > 2),
    )
  );
}

function isSource({ name }: HandedInFile, { extensions }: Naming): boolean {
  return isPlausibleSource(name, extensions);
}

/** A text file that is not a source under another name is a test input or a note. */
function isNotes(file: HandedInFile, naming: Naming): boolean {
  return extname(file.name).toLowerCase() === '.txt' && !isSource(file, naming);
}
