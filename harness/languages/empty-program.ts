import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/problem.ts';
import { cached, cacheKey } from '../platform/cache.ts';

const EMPTY_PROGRAMS = new Map([
  ['typescript', ['empty.ts', '']],
  ['javascript', ['empty.js', '']],
  ['c', ['empty.c', 'int main(void) { return 0; }']],
  ['cpp', ['empty.cpp', 'int main() {}']],
  ['python', ['empty.py', '']],
  ['java', ['Main.java', 'public class Main { public static void main(String[] args) {} }']],
  ['rust', ['empty.rs', 'fn main() {}']],
]);

/** A program that does nothing: what it costs is the language's start-up. There is none for an added language. */
export async function emptySource(languageId: string): Promise<Source | undefined> {
  const program = EMPTY_PROGRAMS.get(languageId);
  if (!program) return undefined;
  const [name, text] = program;
  const folder = await cached('empty', cacheKey(name, text), (draft) =>
    writeFileSync(join(draft, name), text),
  );
  return { path: join(folder, name), importRoots: [], closedFolders: [] };
}
