import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../model/problem.ts';
import { cached, cacheKey } from '../platform/cache.ts';
import { BUILT_IN_LANGUAGES } from './built-ins.ts';

/** A program that does nothing: what it costs is the language's start-up. There is none for an added language. */
export async function emptySource(languageId: string): Promise<Source | undefined> {
  const language = BUILT_IN_LANGUAGES.find(({ id }) => id === languageId);
  if (language?.emptyProgram === undefined) return undefined;
  const [name, text] = [`empty${language.extensions[0]}`, language.emptyProgram];
  const folder = await cached('empty', cacheKey(name, text), (draft) =>
    writeFileSync(join(draft, name), text),
  );
  return { path: join(folder, name), importRoots: [], closedFolders: [] };
}
