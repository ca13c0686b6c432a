import { withFormat } from '../../input-format/description/load.ts';
import { styleOf } from '../../input-format/generate/shapes.ts';
import { refuseImpossible, sizesOf } from '../../input-format/generate/sizes.ts';
import { framingOf } from '../../input-format/subcases.ts';
import { validateInput } from '../../input-format/validate/validate.ts';
import type { Data } from '../../model/data.ts';
import type { Description } from '../../model/description.ts';
import { messageOf } from '../../model/errors.ts';
import type { SizeRange, SubcaseLayout } from '../../model/problem.ts';
import { readAll } from '../../platform/data.ts';

/** What a problem takes from its description. */
export interface DescriptionFacts {
  readonly sizes: SizeRange;
  /** Null if the format has no sub-cases. */
  readonly framing: Pick<SubcaseLayout, 'framing' | 'sentinel'> | null;
}

/** Throws a UsageError, with the file and line, if the description has a mistake or nothing can meet it. */
export function analyse(description: Description): DescriptionFacts {
  return withFormat(description, (format) => {
    refuseImpossible(format);
    return { sizes: sizesOf(format), framing: framingOf(format) ?? null };
  });
}

export function meets(description: Description, input: Data): boolean {
  return withFormat(description, (format) => !validateInput(format, readAll(input)));
}

/** Why the format has no such shape. Null if it has. */
export function faultOfShape(description: Description, shape: string): string | null {
  try {
    withFormat(description, (format) => styleOf(shape, format));
    return null;
  } catch (error) {
    return messageOf(error);
  }
}
