import { join } from 'node:path';
import { foldersInVariable, type SourceRules } from '../sources/links.ts';

const SPECIFIER = /\b(?:from|import|require)\s*(?:\(\s*)?(['"`])([^'"`\n]+)\1/g;
const IMPLIED = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

export const NODE_SOURCES: SourceRules = {
  extensions: ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'],
  keepsBytes: false,
  searchFolders: (language) =>
    foldersInVariable('NODE_PATH', language).filter((folder) => !folder.endsWith('node_modules')),
  links: (text, { searchFolders }) =>
    specifiersIn(text).map((written) => {
      const stems = isPath(written) ? [written] : searchFolders.map((folder) => join(folder, written));
      // TypeScript lets `./a.js` stand for `./a.ts`.
      const candidates = stems.flatMap((stem) => [
        ...IMPLIED.map((ending) => stem + ending),
        stem.replace(/js$/, 'ts'),
      ]);
      return { written, candidates };
    }),
};

/** What a source imports, other than Node's own modules. */
export function specifiersIn(text: string): string[] {
  const { isBuiltin } = process.getBuiltinModule('module');
  return [...text.matchAll(SPECIFIER)].map((match) => match[2]).filter((specifier) => !isBuiltin(specifier));
}

export function isPath(specifier: string): boolean {
  return /^(\.\.?(\/|$)|\/)/.test(specifier);
}
