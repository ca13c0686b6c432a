import type { SubcaseLayout } from '../model/problem.ts';
import { type Divided, divideInput } from '../model/subcases.ts';
import { formatOf } from './description/load.ts';
import type { InputFormat } from './format.ts';
import { validateInput } from './validate/validate.ts';

/** What stands around the sub-cases. Undefined if the format has none. */
export function framingOf({
  subcases,
}: InputFormat): Pick<SubcaseLayout, 'framing' | 'sentinel'> | undefined {
  if (!subcases) return undefined;
  const { until } = subcases;
  return {
    framing: until ? (until.length > 0 ? 'sentinel' : 'eof') : 'count',
    sentinel: until?.join(' ') ?? '',
  };
}

/** By the layout's format, or else by its rule of lines. `text` has one character for each byte. */
export function divideIntoSubcases(text: string, layout: SubcaseLayout): Divided | undefined {
  if (layout.inputLines.kind !== 'format') return divideInput(text, layout);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const starts: number[] = [];
  const fault = validateInput(formatOf(layout.inputLines.description), bytes, {
    onSubcase: (offset) => starts.push(offset),
  });
  return fault ? undefined : { text, starts };
}
