/** A kind of output that a checker ought to refuse. */
export interface Junk {
  /** As a finding names it. */
  readonly name: string;
  /** It is the right answer to some inputs of some problems, so only accepting it every time is suspect. */
  readonly canBeRight?: boolean;
  /** `otherAnswer` is that of another case, if any differs from this one's. */
  make(answer: string, otherAnswer: string | undefined): string | undefined;
}

const NUMBER = /(?<!\S)-?\d+(\.\d+)?(?!\S)/g;
const HUGE = '9'.repeat(40);

export const JUNK: readonly Junk[] = [
  { name: 'an empty output', make: () => '' },
  { name: 'the answer without its last word', make: (answer) => withoutLastWord(answer) },
  { name: 'the answer with garbage after it', make: (answer) => `${answer}garbage 123\n` },
  { name: 'huge numbers in place of the right ones', make: (answer) => answer.replace(NUMBER, HUGE) },
  { name: '"nan" in place of each number', make: (answer) => answer.replace(NUMBER, 'nan') },
  { name: "another case's answer", canBeRight: true, make: (_, otherAnswer) => otherAnswer },
  ...['-1', '0', 'NO', 'YES', 'IMPOSSIBLE'].flatMap((word): Junk[] => [
    { name: `"${word}"`, canBeRight: true, make: () => `${word}\n` },
    { name: `"${word}" on every line`, canBeRight: true, make: (answer) => onEveryLine(word, answer) },
  ]),
];

/** The same words, whatever their spacing and letter case. Junk that is the answer in this sense is not tried. */
export function isSameAnswer(one: string, other: string): boolean {
  const wordsOf = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase();
  return wordsOf(one) === wordsOf(other);
}

/** With only one word, that would be the empty output again. */
function withoutLastWord(answer: string): string | undefined {
  const text = answer.trim();
  const end = Math.max(text.lastIndexOf(' '), text.lastIndexOf('\n'));
  return end < 0 ? undefined : `${text.slice(0, end)}\n`;
}

function onEveryLine(word: string, answer: string): string | undefined {
  const lines = answer.trim().split('\n').length;
  return lines > 1 ? `${word}\n`.repeat(lines) : undefined;
}
