import { plainText } from './plain-text.ts';

/** `body` is the story, and everything in a text that has no headings. */
export type Topic = 'body' | 'input' | 'constraints' | 'other';

export interface StatementLine {
  readonly topic: Topic;
  /** With its formulas in plain characters. */
  readonly text: string;
}

/** The first that matches a heading decides. */
const TOPICS: readonly (readonly [RegExp, Topic])[] = [
  [/sample|example|explanation|样例|樣例|示例|解释/i, 'other'],
  [/constraints?|limits|restrictions|数据(范围|规模|约定)|数据|限制|约束|制約|提示|说明/i, 'constraints'],
  [/input|输入|輸入|入力/i, 'input'],
  [/output|notes?|hints?|scoring|subtasks?|输出|輸出|出力|子任务/i, 'other'],
];

const MARKED_HEADING =
  /^(?:#{1,6}\s+(.*)|\*\*([^*]{1,30})\*\*[:：]?|【(.{1,20})】[:：]?|\\(?:sub)*section\*?\{(.*)\})$/;
/** A page copied from a browser has its headings as bare lines. */
const BARE_HEADING =
  /^((?:sample |example )?(?:input|output)(?: format| specification| #?\d+)?|constraints|examples?|notes?|scoring|(?:输入|输出)+(?:格式|描述|样例)?(?: #?\d+)?|数据(?:范围|规模)\S{0,4}|说明\/提示)(?:[:：]\s*(.*))?$/i;
const FENCE = /^(```|~~~)\s*(\S*)/;
/** No line of a statement is longer, and the patterns that read a line are not all linear in it. */
const MOST_LINE_LENGTH = 3000;

/** The statement's lines, without its samples. A fence becomes a blank line. */
export function statementLines(markdown: string, start: Topic): StatementLine[] {
  const lines: StatementLine[] = [];
  let topic = start;
  let fence: 'sample' | 'text' | undefined;
  for (const raw of markdown.split('\n')) {
    const line = raw.trim().slice(0, MOST_LINE_LENGTH);
    const info = FENCE.exec(line)?.[2];
    const marked = MARKED_HEADING.exec(line)?.slice(1).join('');
    const [, bare, rest = ''] = BARE_HEADING.exec(line) ?? [];
    const heading = fence ? undefined : (marked ?? bare);
    if (info !== undefined) fence = fence ? undefined : /^(input|output)/i.test(info) ? 'sample' : 'text';
    if (heading !== undefined) topic = TOPICS.find(([words]) => words.test(heading))?.[1] ?? 'body';
    const text = heading !== undefined ? rest : info !== undefined || fence === 'sample' ? '' : line;
    if (topic !== 'other') lines.push({ topic, text: plainText(text) });
  }
  return lines;
}

export function sentencesOf(lines: readonly StatementLine[]): StatementLine[] {
  const paragraphs: StatementLine[] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    const isWrapped =
      before?.topic === line.topic && /[a-z]{2},?$/.test(before.text) && /^[a-z(]{2}/.test(line.text);
    const start =
      isWrapped && paragraphs[paragraphs.length - 1].text.length < MOST_LINE_LENGTH && paragraphs.pop();
    paragraphs.push(start ? { ...line, text: `${start.text} ${line.text}` } : line);
  }
  return paragraphs.flatMap(({ topic, text }) =>
    text
      .split(/(?<!\bi\.e|\be\.g)\.(?:\s+|$)|[。;]/)
      .map((sentence) => ({ topic, text: sentence.trim() }))
      .filter((sentence) => sentence.text !== ''),
  );
}
