import { isAbsolute, join } from 'node:path';
import type { SourceRules } from '../sources/links.ts';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(?:"([^"\n]+)"|<([^>\n]+)>)/gm;

export const C_SOURCES: SourceRules = {
  extensions: ['.h', '.hh', '.hpp', '.hxx', '.h++', '.inc', '.inl', '.ipp', '.tcc', '.tpp', '.c'],
  keepsBytes: true,
  links: (text, { includeFolders }) =>
    [...text.matchAll(INCLUDE)].map(([, quoted, angled]) => {
      const written = quoted ?? angled;
      const searched = includeFolders.map((folder) => join(folder, written));
      return { written, candidates: quoted || isAbsolute(written) ? [written, ...searched] : searched };
    }),
};
