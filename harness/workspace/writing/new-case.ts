import type { Data } from '../../model/data.ts';
import type { Case } from '../../model/problem.ts';

const MAX_NAME_LENGTH = 60;

export interface NewCase {
  /** The YAML file under cases/<id>/, without its extension: `added`. */
  readonly file: string;
  /** A name that is taken gets a number. By default `<file>-1`, `<file>-2`… */
  readonly name?: string;
  readonly input: Data;
  readonly answer?: Data;
  /** The group of problem.yaml that it joins. */
  readonly group?: string;
  /** Written above the case, if it goes into YAML. */
  readonly comment?: string;
  /** Saves it even if a case has the same input. */
  readonly allowsDuplicate?: boolean;
}

/** The wanted name, cut to one short line. If it is taken, the lowest free number is appended. */
export function unusedName(
  cases: readonly Pick<Case, 'name'>[],
  wanted: string | undefined,
  stem: string,
): string {
  const taken = new Set(cases.map(({ name }) => name.toLowerCase()));
  const base = [...(wanted ?? '').replace(/[\s\p{Cc}]+/gu, ' ')].slice(0, MAX_NAME_LENGTH).join('').trim();
  for (let number = 1; ; number++) {
    const name = base && number === 1 ? base : `${base || stem}-${number}`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}
