import type { SourceRules } from '../sources/links.ts';

const USES = /\buses\s+([\w\s,]+);/gi;
const INCLUDE = /\{\$(?:I|INCLUDE)\s+'?([^'}\n]+?)'?\s*\}/gi;

export const PASCAL_SOURCES: SourceRules = {
  extensions: ['.inc'],
  keepsBytes: true,
  links: (text) => [
    ...[...text.matchAll(INCLUDE)].map(([, written]) => ({
      written,
      candidates: [written, `${written}.inc`],
    })),
    ...[...text.matchAll(USES)]
      .flatMap(([, list]) => list.match(/\w+/g) ?? [])
      .map((written) => ({
        written,
        candidates: [written, written.toLowerCase()].flatMap((stem) => [`${stem}.pp`, `${stem}.pas`]),
        // A neighbour that is no unit is another solution, even if it is named math.pas.
        accepts: (other: string) => /^\s*unit\s+\w+\s*;/im.test(other),
      })),
  ],
};
