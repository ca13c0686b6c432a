import picomatch from 'picomatch';
import { z } from 'zod';
import type { Expectation } from '../../../model/problem.ts';
import type { Verdict } from '../../../model/verdict.ts';
import { points } from '../settings.ts';

const verdictList = z.array(z.enum(['AC', 'WA', 'TLE', 'RTE']));
const score = z.union([z.tuple([points, points]), points.transform((value) => [value, value])]);

/** submissions/submissions.yaml */
export const rulesSchema = z.record(
  z.string(),
  z.object({ permitted: verdictList, required: verdictList, score }).partial().optional(),
);

export interface LabelRules {
  readonly rules: z.infer<typeof rulesSchema>;
  /** Zero for a problem that is not scored. */
  readonly fullScore: number;
}

/** The format has no verdict for memory: a submission that runs out of it crashes. */
const OURS: Readonly<Record<string, readonly Verdict[]>> = {
  AC: ['AC'],
  WA: ['WA'],
  TLE: ['TLE'],
  RTE: ['RE', 'MLE'],
  OLE: ['OLE'],
  CE: ['CE'],
};

const REJECTIONS = ['WA', 'TLE', 'RTE'];

/** The format's own folders, and others that real packages have. */
const FOLDERS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:accepted|ac|correct)$/, ['AC']],
  [/^(?:slow_accepted|accepted_slow)$/, ['TLE', 'AC']],
  [/^(?:wrong_answers?|wa|no_output|presentation_error)$/, ['WA']],
  [/^(?:time_?limit(?:_exceeded)?|tle|too_slow)$/, ['TLE']],
  [/^(?:run_?(?:time_)?(?:error|exception)|rte|memory_limit(?:_exceeded)?|mle)$/, ['RTE']],
  [/^output_limit(?:_exceeded)?$/, ['OLE']],
  [/^compiler?_error$/, ['CE']],
  [/^rejected$/, REJECTIONS],
  [/^brute_force$/, ['TLE', 'RTE']],
];

/** DOMjudge's names, by how they start. */
const RESULTS = {
  CORRECT: 'AC',
  ACCEPTED: 'AC',
  WRONG: 'WA',
  NO: 'WA',
  OUTPUT: 'OLE',
  TIME: 'TLE',
  RUN: 'RTE',
  COMPILE: 'CE',
};

/** What the package promises of `folder/name`, or nothing when it has no label that we know. */
export function expectationOf(
  folder: string,
  name: string,
  source: string,
  labelling: LabelRules,
): Expectation | undefined {
  const label = folder.toLowerCase().replaceAll('-', '_');
  const rules = Object.entries(labelling.rules).flatMap(([glob, rule]) =>
    rule && glob && [folder, `${folder}/${name}`].some((path) => picomatch.isMatch(path, glob))
      ? [{ ...rule, glob }]
      : [],
  );
  let allowed = inSource(source) ?? byFolder(label, labelling);
  for (const { glob, permitted, required } of rules) {
    if (!permitted && !required) continue;
    const earlier = glob === folder ? undefined : allowed;
    const fallback = glob === folder && allowed ? ['AC', ...allowed] : ['AC', ...REJECTIONS];
    const mustFail = required ? !required.includes('AC') : allowed && !allowed.includes('AC');
    const stated = [...(required ?? allowed ?? []), ...(permitted ?? fallback)];
    allowed = stated.filter(
      (verdict) =>
        (permitted ?? fallback).includes(verdict) &&
        (earlier?.includes(verdict) ?? true) &&
        !(mustFail && verdict === 'AC'),
    );
  }
  const range = labelling.fullScore > 0 ? scoreRange(label, source, rules, labelling.fullScore) : undefined;
  if (!range && !allowed?.length) return undefined;
  const verdicts = [...new Set((allowed ?? []).flatMap((verdict) => OURS[verdict]))];
  return { verdicts, score: range && { min: range[0], max: range[1] } };
}

function byFolder(label: string, { fullScore }: LabelRules): readonly string[] | undefined {
  if (label.startsWith('partial')) return fullScore > 0 ? undefined : REJECTIONS;
  return FOLDERS.find(([names]) => names.test(label))?.[1];
}

function inSource(source: string): string[] | undefined {
  const names =
    /@EXPECTED_RESULTS@:(.*)/i
      .exec(source)?.[1]
      .toUpperCase()
      .split(/[\s,]+/) ?? [];
  const verdicts = names.flatMap(
    (name) => Object.entries(RESULTS).find(([start]) => name.startsWith(start))?.[1] ?? [],
  );
  return verdicts.length > 0 ? verdicts : undefined;
}

function scoreRange(
  label: string,
  source: string,
  rules: readonly { score?: number[] }[],
  fullScore: number,
): number[] | undefined {
  const stated = /@EXPECTED_SCORE@:\s*(\d+(?:\.\d+)?)/i.exec(source)?.[1];
  const range =
    rules.findLast((rule) => rule.score)?.score ?? (stated ? [Number(stated), Number(stated)] : undefined);
  return range ?? (label.startsWith('partial') ? [0, Number((fullScore - 0.01).toFixed(2))] : undefined);
}
