/** What a file's path says about its part in a case. */
export interface PathReading {
  readonly role: 'input' | 'answer';
  /**
   * `certain`: a plain word is its extension or its folder, as in `1.in` and `out/1.txt`. `likely`: any other word
   * marks it, as in `1.a` and `out1.txt`. `unmarked`: none does, so it is an input only if an answer shares its name.
   */
  readonly confidence: 'certain' | 'likely' | 'unmarked';
  /** The path with `*` for the word that gives the role: `sum.*.2` for both `sum.in.2` and `sum.out.2`. */
  readonly pattern: string;
  /** The path without that word, then without each further word for the same role: `in/1`, `1` for `in/1.in`. */
  readonly names: readonly string[];
}

const PLAIN = {
  input: 'in|inp|inputs?|stdin|输入',
  answer: 'out|outputs?|ans|answers?|expected|stdout|输出|答案',
};
/** These have other meanings too: `main.o`, `libm.a`. */
const SHORT = { input: 'i', answer: 'o|ou|oup|outp|sol|ok|exp|res|results?' };

const EXTENSION = (words: string): string => String.raw`(?<=\.)(?:${words})(?=\d*(?:\.[^/]*)?$)`;
const FOLDER = (words: string): string => `(?<![^/])(?:(?:tests?|expected|correct)[-_ ]?)?(?:${words})/`;
const WORD = (words: string): string => `(?<![a-z])(?:${words})(?![a-z])(?!.*/)`;

/** Where a word for a role may stand, the most telling first. */
const PLACES = [
  place('certain', PLAIN, EXTENSION),
  place('certain', PLAIN, FOLDER),
  place('likely', { ...SHORT, answer: `${SHORT.answer}|a` }, EXTENSION),
  place('likely', SHORT, FOLDER),
  // `out2.txt` is often a solution's own output, but `in2.txt` can only be an input.
  place(
    'certain',
    { input: 'in|input', answer: '(?!)' },
    (words) => String.raw`(?<![^/])(?:${words})(?=[-_ ]?\d+$)`,
  ),
  place('likely', PLAIN, WORD),
  place('likely', { input: 'input', answer: 'output|answer' }, (words) => `(?:${words})(?![a-z])(?!.*/)`),
  place('likely', SHORT, WORD),
];

const NEUTRAL_EXTENSION = /(?<=[^/])\.(?:txt|dat)$/i;

function place(confidence: PathReading['confidence'], words: typeof PLAIN, at: (words: string) => string) {
  return { confidence, regex: new RegExp(`(${at(words.input)})|${at(words.answer)}`, 'gi') };
}

/** `path` is relative, with `/`. */
export function readPath(path: string): PathReading {
  const bare = path.replace(NEUTRAL_EXTENSION, '');
  const first = findWord(bare);
  if (!first) return { role: 'input', confidence: 'unmarked', pattern: bare, names: [bare] };
  const { role, confidence, before, after } = first;
  const names: string[] = [];
  for (let word: Word | undefined = first; word; word = findWord(names[names.length - 1], role)) {
    names.push(joinAround(word));
  }
  return { role, confidence, pattern: `${before}*${after}`, names };
}

interface Word extends Pick<PathReading, 'role' | 'confidence'> {
  readonly before: string;
  readonly after: string;
}

/** The last word in the most telling place that has one. */
function findWord(path: string, wanted?: Word['role']): Word | undefined {
  // Most cases are only numbered, and compiling the patterns takes some milliseconds.
  if (/^[\d._-]*$/.test(path)) return undefined;
  for (const { confidence, regex } of PLACES) {
    let word: Word | undefined;
    for (let match = regex.exec(path); match; match = regex.exec(path)) {
      const role = match[1] === undefined ? 'answer' : 'input';
      if (wanted && role !== wanted) continue;
      word = { role, confidence, before: path.slice(0, match.index), after: path.slice(regex.lastIndex) };
    }
    if (word) return word;
  }
  return undefined;
}

/** Drops the separator that came with the word: `sum.in.2` and `sum.i2` both give `sum.2`. */
function joinAround({ before, after }: Word): string {
  return after === '' ? before.replace(/[-_. ]$/, '') : before + after.replace(/^[-_. ]/, '');
}
