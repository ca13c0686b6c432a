import type { SourceRules } from '../sources/links.ts';

const SPECIFIER = /\b(?:from|import|require)\s*(?:\(\s*)?(['"`])([^'"`\n]+)\1/g;
const IMPLIED = ['', '.ts', '.js', '/index.ts', '/index.js'];

export const NODE_SOURCES: SourceRules = {
  extensions: ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'],
  keepsBytes: false,
  links: (text) =>
    specifiersIn(text)
      .filter((written) => /^(\.\.?(\/|$)|\/)/.test(written))
      .map((written) => ({
        written,
        // TypeScript lets `./a.js` stand for `./a.ts`.
        candidates: [...IMPLIED.map((ending) => written + ending), written.replace(/js$/, 'ts')],
      })),
};

export function specifiersIn(text: string): string[] {
  return [...text.matchAll(SPECIFIER)].map((match) => match[2]);
}
