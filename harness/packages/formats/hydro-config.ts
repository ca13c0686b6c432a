import { z } from 'zod';
import { points, scalar } from './settings.ts';

/** A number with one of these units, or with none. */
function quantity(units: Readonly<Record<string, number>>, example: string) {
  return scalar
    .transform((text) => {
      const [, digits, unit] = /^([\d.]+)\s*([a-z]*)$/.exec(text.toLowerCase()) ?? [];
      return Math.ceil(Number(digits) * units[unit]);
    })
    .refine((value) => value > 0, `expected a value such as ${example}`);
}

const limits = {
  time: quantity({ '': 1, ms: 1, s: 1000, us: 0.001 }, '1s'),
  memory: quantity({ '': 1024, k: 1, kb: 1, m: 1024, mb: 1024, g: 1024 ** 2, gb: 1024 ** 2 }, '256m'),
};

const program = z.union([scalar, z.object({ file: scalar }).transform(({ file }) => file)]);

const cases = z.array(
  z
    .object({ ...limits, output: scalar, score: points })
    .partial()
    .extend({ input: scalar }),
);

const subtask = z
  .object({
    ...limits,
    id: scalar,
    score: points,
    type: z.enum(['min', 'max', 'sum']),
    if: z.array(scalar),
    cases,
  })
  .partial();

export const configSchema = z
  .object({
    ...limits,
    type: scalar,
    score: points,
    filename: scalar,
    checker_type: scalar,
    checker: program,
    interactor: program,
    validator: program,
    user_extra_files: z.array(scalar),
    multi_pass: z.coerce.number(),
    time_limit_rate: z.unknown(),
    memory_limit_rate: z.unknown(),
    subtasks: z.array(subtask),
    cases,
  })
  .partial();

export type Config = z.infer<typeof configSchema>;
export type Subtask = z.infer<typeof subtask>;
