import { WinnowFilter } from '@dodona/dolos-core';
import { tokensOf } from './tokens.ts';

export interface ComparedSource {
  read(): string;
  readonly hasSlashComments: boolean;
}

export interface AlikeSources {
  readonly similarity: number;
  /** For each of the two, its place among the sources and the lines that it shares. */
  readonly sides: readonly { readonly place: number; readonly lines: readonly number[] }[];
}

/** Winnowing: of every WINDOW runs of RUN_LENGTH tokens, the one with the least hash is a fingerprint. */
const RUN_LENGTH = 12;
const WINDOW = 4;
/** About 50 tokens. Shorter programs are alike by chance. */
const LEAST_SHARED = 14;
const LEAST_SIMILARITY = 0.7;
const MOST_PAIRS = 100;

/** The pairs that have most of their fingerprints in common, most alike first. */
export function similarPairs(sources: readonly ComparedSource[]): AlikeSources[] {
  const hashes = sources.map((source) => Int32Array.from(fingerprintsOf(source).keys()));
  const holders = new Map<number, number[]>();
  for (const [place, own] of hashes.entries())
    for (const hash of own) if (!holders.get(hash)?.push(place)) holders.set(hash, [place]);
  // What many wrote is a template or the obvious code. Leaving it out also keeps the work linear in the class's size.
  const mostHolders = Math.min(Math.max(6, sources.length / 4), 30);
  const telling = hashes.map((own) => own.filter((hash) => (holders.get(hash)?.length ?? 0) <= mostHolders));

  const pairs = telling.flatMap((own, first) => {
    const shared = new Map<number, number>();
    for (const hash of own)
      for (const other of holders.get(hash) ?? [])
        if (other > first) shared.set(other, (shared.get(other) ?? 0) + 1);
    return [...shared]
      .map(([second, count]) => ({
        first,
        second,
        count,
        similarity: (2 * count) / (own.length + telling[second].length),
      }))
      .filter(({ count, similarity }) => count >= LEAST_SHARED && similarity >= LEAST_SIMILARITY);
  });
  return pairs
    .sort((a, b) => b.similarity - a.similarity || b.count - a.count)
    .slice(0, MOST_PAIRS)
    .map(({ first, second, similarity }) => ({
      similarity,
      sides: [
        { place: first, lines: linesShared(sources[first], hashes[second]) },
        { place: second, lines: linesShared(sources[second], hashes[first]) },
      ],
    }));
}

/** The lines that each fingerprint covers, by its hash. */
function fingerprintsOf({ read, hasSlashComments }: ComparedSource): Map<number, number[]> {
  const tokens = tokensOf(read(), hasSlashComments);
  const lines = new Map<number, number[]>();
  for (const { hash, start, stop } of new WinnowFilter(RUN_LENGTH, WINDOW).fingerprints(
    tokens.map(({ text }) => text),
  )) {
    const covered = tokens.slice(start, stop + 1).map(({ line }) => line);
    if (!lines.get(hash)?.push(...covered)) lines.set(hash, covered);
  }
  return lines;
}

function linesShared(source: ComparedSource, otherHashes: Int32Array): number[] {
  const own = fingerprintsOf(source);
  return [...new Set([...otherHashes].flatMap((hash) => own.get(hash) ?? []))].sort((a, b) => a - b);
}
