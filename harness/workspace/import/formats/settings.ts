import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf, UsageError } from '../../../model/errors.ts';
import { type PackageFile, textOf } from '../package/tree.ts';

/** Text that YAML may have read as a number or a boolean. */
export const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);

/** A list, or one string of words. */
export const words = z.union([
  z.array(scalar),
  scalar.transform((text) => text.split(/\s+/).filter(Boolean)),
]);

export const positive = z.coerce.number().positive();
export const points = z.coerce.number().nonnegative();

/** A file that is absent or empty sets nothing, and nor does a key with no value. */
export function readYaml<T>(
  file: PackageFile | undefined,
  schema: z.ZodType<T>,
  edit = (text: string) => text,
): T {
  if (!file) return schema.parse({});
  const withoutNulls = (_: unknown, value: unknown) => value ?? undefined;
  const options = { uniqueKeys: false, merge: true, logLevel: 'error' } as const;
  const text = edit(textOf(file));
  return readSettings(file.path, schema, () => parse(text, withoutNulls, options) ?? {});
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
