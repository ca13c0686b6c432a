import { UsageError } from '../../model/errors.ts';
import type { Expectation } from '../../model/problem.ts';
import { OUTCOME_NAMES, VERDICTS, type Verdict } from '../../model/verdict.ts';
import { quoted } from '../yaml/source.ts';

const HEADER_LINES = 40;
/** What may stand before `expect:`: a comment's opening, and whole sentences after it. */
const LEAD =
  /^\s*(?<marker>(?:\/[/*]|\(\*|\{-?|<!--|--|"""|'''|[#*;%'!])[/*#!;%-]*(?<prose>.*[.;,:(—-])?)?\s*@?$/;
const SCORE = /^score\s*:?\s*(\d+(?:\.\d+)?)(?:\s*(?:\.\.|-|to)\s*(\d+(?:\.\d+)?))?(?!\w|\.\.)/i;
const JOINER = /^\s*(?:,?\s*or\b|[/|]+|,|\s(?=score\b))\s*/i;
const ON_SOME_CASE = /^\s+on some case\b/i;
const ANY_VERDICT = VERDICTS.filter((verdict) => verdict !== 'CE' && verdict !== 'JE');

/** The `expect:` comment near the top of a source. Prose and code that merely hold the word are passed over. */
export function parseExpectation(head: string, shownPath: string): Expectation | undefined {
  for (const [index, line] of head.split(/\r\n?|\n/, HEADER_LINES).entries()) {
    const word = /\bexpect\s*[:：]/i.exec(line);
    const lead = word && LEAD.exec(line.slice(0, word.index))?.groups;
    if (!word || !lead) continue;
    const value = line
      .slice(word.index + word[0].length)
      .replace(/\*\/|\*\)|-->|-?\}|"""|'''/, '')
      .trim();
    const expectation = readValue(value);
    if (expectation) return expectation;
    const isPlainlyDeclaration = /^[a-z]*$|^score\b/i.test(value) || verdictAt(value) !== undefined;
    if (lead.marker && !lead.prose && isPlainlyDeclaration) {
      throw new UsageError(
        `${shownPath}:${index + 1}: cannot read the declaration ${quoted(`expect: ${value}`)}. Write one such as ` +
          `"expect: WA or TLE" or "expect: score 30..60". The verdicts are ${VERDICTS.join(', ')}.`,
      );
    }
  }
  return undefined;
}

/** Verdicts and a score, joined by commas or `or`. A remark may follow them. */
function readValue(value: string): Expectation | undefined {
  const verdicts = new Set<Verdict>();
  let score: Expectation['score'];
  let onSomeCase = false;
  for (let rest = value, joiner = 'or'; joiner; rest = rest.slice(joiner.length)) {
    const verdict = verdictAt(rest);
    const range = SCORE.exec(rest);
    if (verdict) verdicts.add(verdict.verdict);
    else if (range) score = { min: Number(range[1]), max: Number(range[2] ?? range[1]) };
    else if (joiner.trim() === ',' && !/^([Ss]core\b|[A-Z]{2,3}\b)/.test(rest)) break;
    else return undefined;
    rest = rest.slice(verdict?.length ?? range?.[0].length);
    onSomeCase ||= ON_SOME_CASE.test(rest);
    rest = rest.replace(ON_SOME_CASE, '');
    joiner = JOINER.exec(rest)?.[0] ?? '';
  }
  if (score && score.min > score.max) return undefined;
  return {
    verdicts: verdicts.size > 0 ? [...verdicts] : ANY_VERDICT,
    ...(score && { score }),
    ...(onSomeCase && { onSomeCase }),
  };
}

function verdictAt(text: string): { verdict: Verdict; length: number } | undefined {
  for (const verdict of VERDICTS) {
    const spellings = [
      verdict,
      OUTCOME_NAMES[verdict].replaceAll(' ', '[ _-]'),
      ...(verdict === 'RE' ? ['RTE'] : []),
    ];
    const match = new RegExp(`^(${spellings.join('|')})(?!\\w|-\\w)`, 'i').exec(text);
    if (match) return { verdict, length: match[0].length };
  }
  return undefined;
}
