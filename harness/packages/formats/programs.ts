import { extname } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import type { DraftProgram } from '../draft.ts';
import { bytesOf, type Folder, filesBelow, isBinary, type PackageFile, pathWithin } from '../package/tree.ts';

type SourceFile = DraftProgram['files'][number];

const HEADER = /\.(?:h|hh|hpp|hxx|inc)$/i;
const NOT_SOURCE =
  /\.(?:bin|exe|o|gch|out|class|jar|pyc|disabled|bak|orig|swp|md|txt|log|pdf|png|json|ya?ml|in|ans)$|~$|^[^.]*$/i;

/** Whether it could be a program by itself: no header, note, data or compiled file. */
export function isSource({ name }: { readonly name: string }): boolean {
  return !HEADER.test(name) && !NOT_SOURCE.test(name);
}

/** One source file, with those of its neighbours that are headers or modules which it may use. */
export function fileProgram(file: PackageFile, neighbours: readonly PackageFile[] = []): DraftProgram {
  const main = sourceFile(file.name, file);
  const files = [main];
  const unused = new Set(neighbours.filter((other) => other !== file));
  for (const { data } of files) {
    const text = data.toString('latin1');
    for (const other of unused) {
      if (!mentions(text, other.name)) continue;
      unused.delete(other);
      files.push(sourceFile(other.name, other));
    }
  }
  const program = { origin: file.path, name: main.path, entry: main.path, files };
  return isPython2(main) ? asPython2(program) : program;
}

/** Under `.py2` it is never run as Python 3, and is run at all only where the workspace adds that language. */
export function asPython2(program: DraftProgram): DraftProgram {
  const name = program.name.replace(/\.py$/, '.py2');
  const files = program.files.map((file) => (file.path === program.entry ? { ...file, path: name } : file));
  return { ...program, name, entry: name, files };
}

/** A folder that is one program. Compiled files and notes in it are left behind. */
export function folderProgram(folder: Folder): DraftProgram {
  const sources = filesBelow(folder).filter((file) => isSource(file) || HEADER.test(file.name));
  const files = sources
    .filter((file) => !isBinary(file))
    .map((file) => sourceFile(pathWithin(folder, file), file));
  if (files.length === 0) throw new UsageError(`${folder.path} holds no source file`);
  if (files.some(isPython2)) throw new UsageError(`${folder.path} is in Python 2, which is not supported`);
  return { origin: folder.path, name: folder.name, files };
}

/** A folder with its own `build` or `run` script, which may need any of its files. */
export function scriptedProgram(folder: Folder): DraftProgram {
  const files = filesBelow(folder).map((file) => ({ path: pathWithin(folder, file), data: bytesOf(file) }));
  return { origin: folder.path, name: folder.name, files };
}

function mentions(text: string, name: string): boolean {
  if (HEADER.test(name)) return text.includes(`${name}"`) || text.includes(`${name}>`);
  const module = /^(\w+)\.py$/.exec(name)?.[1];
  return module !== undefined && new RegExp(`^(?:from|import) ${module}\\b`, 'm').test(text);
}

function sourceFile(path: string, file: PackageFile): SourceFile {
  return { path, data: bytesOf(file) };
}

/** By its first line, or by a name that only Python 2 has and that the program does not supply. */
function isPython2({ path, data }: SourceFile): boolean {
  if (extname(path) !== '.py') return false;
  const text = data.toString('latin1');
  if (text.startsWith('#!') && /(?:python|pypy)[23]/.test(text.split('\n', 1)[0])) {
    return /^.*(?:python|pypy)2/.test(text);
  }
  const calls = /^[^#\n]*\b(?:raw_input|xrange)\(/m.test(text);
  return calls && !/\b(?:raw_input|xrange)\s*=|def (?:raw_input|xrange)|NameError|version_info/.test(text);
}
