import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ContestFinding, SimilarPair } from '../../../contracts/contest-report.ts';
import { type LanguageTable, languageOfFile } from '../../../languages/table.ts';
import { cached, cacheKey } from '../../../platform/cache.ts';
import { sourceText } from '../source-text.ts';
import type { AlikeSources } from './similar-pairs.ts';

export interface SubmittedSource {
  readonly contestant: string;
  readonly path: string;
  /** As the report shows it. */
  readonly file: string;
}

/** The result is cached, so that marking again compares nothing unless a source has changed. */
export async function similarSources(
  problem: string,
  submitted: readonly SubmittedSource[],
  languages: LanguageTable,
): Promise<SimilarPair[]> {
  const sources = submitted.map(({ path }) => ({
    read: () => sourceText(path),
    hasSlashComments: !/^(python|pypy)$/.test(languageOfFile(languages, path)?.id ?? ''),
  }));
  const key = cacheKey(
    sources.map(({ read, hasSlashComments }) => cacheKey(read(), `${hasSlashComments}`)).join(),
  );
  const folder = await cached('similarity', key, async (draft) => {
    const { similarPairs } = await import('./similar-pairs.ts');
    writeFileSync(join(draft, 'pairs.json'), JSON.stringify(similarPairs(sources)));
  });
  const pairs: AlikeSources[] = JSON.parse(readFileSync(join(folder, 'pairs.json'), 'utf8'));
  return pairs.map(({ similarity, sides }) => {
    const [first, second] = sides.map(({ place, lines }) => {
      const { contestant, file } = submitted[place];
      return { contestant, file, lines };
    });
    return { problem, similarity, sources: [first, second] };
  });
}

export function similarityFinding({ problem, similarity, sources }: SimilarPair): ContestFinding {
  const contestants = sources.map(({ contestant }) => contestant);
  const message = `${problem}: the sources of ${contestants.join(' and ')} are ${Math.round(100 * similarity)}% alike, names and layout aside.`;
  return { code: 'similar-sources', problem, contestants, message };
}
