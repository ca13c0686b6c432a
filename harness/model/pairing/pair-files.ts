import { type PathReading, readPath } from './roles.ts';

export interface FilePair<File> {
  /** What the two paths share. Unique among the pairs. */
  readonly name: string;
  readonly input: File;
  readonly answer?: File;
}

/** A file that could be part of a case, but is in none. */
export interface UnpairedFile<File> {
  readonly file: File;
  readonly role: PathReading['role'];
  /** Whether its name leaves no doubt that it is test data. */
  readonly isCertain: boolean;
  /** The file that already plays its role in the case of that name. */
  readonly duplicateOf?: File;
}

export interface Pairing<File> {
  /** In the order of their inputs. */
  readonly pairs: FilePair<File>[];
  readonly unpaired: UnpairedFile<File>[];
}

interface Candidate<File> extends PathReading {
  readonly file: File;
  readonly path: string;
}

const OTHER_FILE = new RegExp(
  `\\.(?:${[
    'c|cc|cpp|cxx|c\\+\\+|h|hh|hpp|inc|py[23c]?|[cm]?[jt]s|java|kt|rs|go|cs|pas|pp|rb|hs|ml|lua|php|pl|sh|bat|ctd|viva',
    'md|rst|tex|html?|css|pdf|docx?|xlsx?|pptx?|log|desc|hint|interaction|statement|download',
    'ya?ml|toml|ini|cfg|conf|xml|cdf|prob|lock|cmake|mk',
    'png|jpe?g|gif|svg|webp|exe|class|jar|obj|dll|so',
  ].join('|')})(?:\\.txt)?$`,
  'i',
);

/** Never paired, but named if it has a role, as `1.in.gz` has. */
const CONTAINER = /\.(?:zip|t?gz|xz|bz2|zst|tar|rar|7z|csv|jsonl?)$/i;

/**
 * Pairs inputs with answers by what their paths share once the word for each one's role is taken out. `files` are
 * keyed by their relative paths, with `/`. `isBinary` keeps compiled files, such as `main` and `main.o`, from
 * passing for a pair; it is asked only where the name leaves doubt.
 */
export function pairFiles<File>(
  files: Iterable<readonly [path: string, file: File]>,
  isBinary: (file: File) => boolean,
): Pairing<File> {
  const all = candidatesAmong(files);
  const candidates = all.filter(({ path }) => !CONTAINER.test(path));
  const isData = ({ file, confidence }: Candidate<File>) => confidence === 'certain' || !isBinary(file);
  const matches = matchAnswers(candidates, isData);
  const byName = new Map<string, FilePair<File>>();
  const used = new Set([...matches.values()].map(({ answer }) => answer));
  const matchedNames = new Set([...matches.values()].map(({ name }) => name.toLowerCase()));
  for (const input of candidates) {
    const match = matches.get(input);
    const isNew = !matchedNames.has(input.names[0].toLowerCase());
    if (!match && !(input.role === 'input' && input.confidence === 'certain' && isNew)) continue;
    const shared = (match?.name ?? input.names[0]).replace(/\/$/, '') || input.path;
    const name = byName.has(shared.toLowerCase()) ? input.path : shared;
    byName.set(name.toLowerCase(), { name, input: input.file, answer: match?.answer.file });
    used.add(input);
  }
  const unpaired = all
    .filter((one) => !used.has(one) && couldBeCase(one) && isData(one))
    .map(({ file, role, confidence, names }) => ({
      file,
      role,
      isCertain: confidence === 'certain',
      duplicateOf: byName.get(names[0].toLowerCase())?.[role],
    }));
  return { pairs: [...byName.values()], unpaired };
}

export function isSampleName(name: string): boolean {
  return /^sample|\/sample[^/]*$/i.test(name);
}

function candidatesAmong<File>(files: Iterable<readonly [string, File]>): Candidate<File>[] {
  const candidates: Candidate<File>[] = [];
  for (const [path, file] of files) {
    if (OTHER_FILE.test(path) || /(?:^|\/)(?:readme|license|notes?)(?:\.txt)?$/i.test(path)) continue;
    const reading = readPath(path);
    // A compiler's a.out is an answer only beside an a.in.
    const confidence = /(?:^|\/)a\.out$/.test(path) ? 'likely' : reading.confidence;
    candidates.push({ ...reading, confidence, file, path });
  }
  return candidates;
}

/**
 * In rounds, from the closest match to the loosest: the same pattern, the same in other letter case, each shorter
 * name, and last the whole input with a word added (`1.in.out`). So `1.in` gets `1.out`, even beside an `out1.txt`.
 */
function matchAnswers<File>(
  candidates: readonly Candidate<File>[],
  isData: (candidate: Candidate<File>) => boolean,
): Map<Candidate<File>, { name: string; answer: Candidate<File> }> {
  const keysOf = ({ pattern, names }: PathReading) => [pattern, ...[pattern, ...names].map(lowered)];
  const answers = new Map<string, Candidate<File>[]>();
  for (const answer of byPreference(candidates.filter(({ role }) => role === 'answer'))) {
    for (const key of keysOf(answer)) answers.get(key)?.push(answer) ?? answers.set(key, [answer]);
  }
  const matches = new Map<Candidate<File>, { name: string; answer: Candidate<File> }>();
  const taken = new Set<Candidate<File>>();
  let waiting = byPreference(candidates.filter(({ role }) => role === 'input'));
  for (let round = 0; waiting.length > 0; round++) {
    waiting = waiting.filter((input) => {
      const keys = [...keysOf(input), lowered(input.path)];
      const answer = answers.get(keys[round])?.find((one) => !taken.has(one) && isData(one));
      if (!answer || !isData(input)) return round + 1 < keys.length;
      taken.add(answer);
      matches.set(input, { name: input.names[round - 2] ?? input.names[0], answer });
      return false;
    });
  }
  return matches;
}

/** `.ans` comes before `.out`, which in a package may be only a sample of a right output. */
function byPreference<File>(candidates: Candidate<File>[]): Candidate<File>[] {
  const rankOf = ({ path, confidence }: Candidate<File>): number =>
    /\.(?:in|ans)$/i.test(path) ? -1 : ['certain', 'likely', 'unmarked'].indexOf(confidence);
  return candidates.sort((a, b) => rankOf(a) - rankOf(b));
}

/** Test files have a number, or a word for their role. `Makefile` has neither. */
function couldBeCase({ confidence, path }: Candidate<unknown>): boolean {
  if (CONTAINER.test(path)) return confidence === 'certain';
  return confidence !== 'unmarked' || /\d[^/]*$/.test(path);
}

function lowered(text: string): string {
  return text.toLowerCase();
}
