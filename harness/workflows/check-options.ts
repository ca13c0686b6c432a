import * as z from 'zod';
import { UsageError } from '../model/errors.ts';
import { didYouMean } from '../model/suggest.ts';
import type { CompareOptions } from './compare/compare.ts';
import type { JudgeOptions } from './judge/judge.ts';
import type { StressOptions } from './stress/stress.ts';
import type { VerifyOptions } from './verify/verify.ts';

/** An option that is added to a workflow does not compile until it has a rule here. */
type Rules<Options> = Record<keyof Options, z.ZodType>;

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const flag = z.boolean().optional();
const amount = z.number().positive().optional();
const whole = (least: number): z.ZodType => z.int().min(least).optional();

const COMMON = {
  cwd: text,
  root: text,
  jobs: z.int().min(1).max(256).optional(),
  sandbox: z.enum(['auto', 'require', 'off']).optional(),
  runner: z.enum(['native', 'portable']).optional(),
  timeLimitMs: amount,
  memoryLimitKiB: whole(1),
  programTimeoutMs: amount,
  buildTimeoutMs: amount,
  signal: z.instanceof(AbortSignal).optional(),
  onEvent: z.function().optional(),
};
const ON_CASES = {
  ...COMMON,
  problem: z.string(),
  solutions: texts,
  cases: texts,
  bail: flag,
  keepGoing: flag,
};

const RULES = {
  judge: {
    ...ON_CASES,
    debug: flag,
    full: flag,
    checker: text,
    tolerance: z.number().min(0).optional(),
  } satisfies Rules<JudgeOptions>,
  compare: {
    ...ON_CASES,
    growth: flag,
    count: flag,
    rounds: whole(1),
    budgetMs: amount,
    seed: whole(0),
  } satisfies Rules<CompareOptions>,
  stress: {
    ...COMMON,
    problem: z.string(),
    solution: z.string(),
    against: text,
    generator: text,
    slowest: flag,
    group: text,
    debug: flag,
    seed: whole(0),
    runs: whole(1),
    maxSize: whole(0),
    shrinkTimeMs: z.number().min(0).optional(),
  } satisfies Rules<StressOptions>,
  verify: {
    ...COMMON,
    problems: texts,
    debug: flag,
    strength: flag,
    fix: flag,
    budgetMs: amount,
    runs: whole(1),
    seed: whole(0),
    commandLine: z.function().optional(),
  } satisfies Rules<VerifyOptions>,
};

/** A test is seldom type-checked, and `solution` for `solutions` would judge the reference and pass. */
export function checkOptions<Options>(workflow: keyof typeof RULES, options: Options): Options {
  const rules = RULES[workflow];
  const issue = z.strictObject(rules).safeParse(options).error?.issues.at(-1);
  if (!issue) return options;
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    throw new UsageError(`${workflow}: there is no option "${key}".${didYouMean(key, Object.keys(rules))}`);
  }
  throw new UsageError(`${workflow}: ${issue.path.join('.') || 'options'}: ${issue.message}.`);
}
