import type { Divided } from '../model/subcases.ts';
import type { InputFormat } from './format.ts';
import { validateInput } from './validate/validate.ts';

/** The offsets at which an input's sub-cases start, and one more where they end. Undefined if it has none, or is not valid. */
export function subcaseStarts(format: InputFormat, input: Uint8Array): Divided['starts'] | undefined {
  const starts: number[] = [];
  const fault =
    format.subcases && validateInput(format, input, { onSubcase: (offset) => starts.push(offset) });
  return format.subcases && !fault ? starts : undefined;
}

/** What stands around the sub-cases. Undefined if the format has none. */
export function framingOf({
  subcases,
}: InputFormat): { framing: 'count' | 'sentinel' | 'eof'; sentinel: string } | undefined {
  if (!subcases) return undefined;
  const { until } = subcases;
  return {
    framing: until ? (until.length > 0 ? 'sentinel' : 'eof') : 'count',
    sentinel: until?.join(' ') ?? '',
  };
}
