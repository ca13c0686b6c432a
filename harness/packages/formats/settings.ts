import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf, UsageError } from '../../model/errors.ts';
import { type PackageFile, textOf } from '../package/tree.ts';

/** YAML is read with every scalar as text; an ini file may yield a number or a boolean. */
export const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);

/** A list, or one string of words. */
export const words = z.union([
  z.array(scalar),
  scalar.transform((text) => text.split(/\s+/).filter(Boolean)),
]);

export const positive = z.coerce.number().positive();
export const points = z.coerce.number().nonnegative();

/** As numbers, a constant `5.0` or an argument `1000000000000000009` would not reach a program as typed. */
const AS_TYPED: Parameters<typeof parse>[2] = {
  schema: 'failsafe',
  customTags: ['null'],
  uniqueKeys: false,
  merge: true,
  logLevel: 'error',
};

/** A file that is absent or empty sets nothing, and nor does a key with no value. */
export function readYaml<T>(
  file: PackageFile | undefined,
  schema: z.ZodType<T>,
  edit = (text: string) => text,
): T {
  if (!file) return schema.parse({});
  const withoutNulls = (_: unknown, value: unknown): unknown => value ?? undefined;
  const text = edit(textOf(file));
  return readSettings(file.path, schema, () => parse(text, withoutNulls, AS_TYPED) ?? {});
}

/** Another tool's settings. Keys that we do not use are ignored; a bad value of one we use is named. */
export function readSettings<T>(where: string, schema: z.ZodType<T>, parseText: () => unknown): T {
  let value: unknown;
  try {
    value = parseText();
  } catch (error) {
    throw new UsageError(`${where}: ${messageOf(error).split('\n')[0].replace(/:$/, '')}`);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new UsageError([where, path.join('.'), message].filter(Boolean).join(': '));
}
