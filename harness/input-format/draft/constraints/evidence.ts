import type { ChosenLayout } from '../choose-layout.ts';
import type { StatementLine } from '../statement/sections.ts';
import type { SlotType } from './value-types.ts';

/** All that constraints are drawn from. */
export interface Evidence extends ChosenLayout {
  readonly types: ReadonlyMap<string, SlotType>;
  /** Those of the statement that hold for every input: none about one subtask, or under a condition. */
  readonly sentences: readonly StatementLine[];
}

const CONDITIONAL =
  /^(if|otherwise|when|unless|(in |for )?(subtask|test group|group) ?#?\d)\b|\b(points|worth)\b.*[<=]|子任务|测试点|特殊性质|另外?有|^若|^如果|^\|.*\|.*\|$/i;
const SHARE_OF_TESTS = /(\d+) ?% ?(?:的|of )/;

/** Of "for 30% of the tests" and "for 100%", only the largest share counts. */
export function unconditional(sentences: readonly StatementLine[]): StatementLine[] {
  const shareOf = ({ text }: StatementLine): number => Number(SHARE_OF_TESTS.exec(text)?.[1] ?? Number.NaN);
  const largest = Math.max(...sentences.map(shareOf).filter((share) => share > 0));
  return sentences.filter((sentence) => !(shareOf(sentence) < largest) && !isConditional(sentence.text));
}

function isConditional(text: string): boolean {
  const isAbsoluteValue = /^\|\w+\|/.test(text);
  return !isAbsoluteValue && CONDITIONAL.test(text);
}

/** The slots that the sentence names. */
export function slotsNamedIn(text: string, { statedNames }: Evidence): string[] {
  const words = new Set(text.match(/(?<![\w'])(?![aA] [a-z]{3})[a-zA-Z]+\d?(?![a-zA-Z])/g));
  return [...statedNames].flatMap(([name, stated]) =>
    words.has(stated) || words.has(`${stated}i`) ? name : [],
  );
}
