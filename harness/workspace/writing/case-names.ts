import type { Case } from '../../model/problem.ts';

const MAX_NAME_LENGTH = 60;

/** The wanted name on one line, or failing that with the lowest free number after it. */
export function unusedName(cases: readonly Case[], wanted: string | undefined, stem: string): string {
  const taken = new Set(cases.map(({ name }) => name.toLowerCase()));
  const base = [...(wanted ?? '').replace(/[\s\p{Cc}]+/gu, ' ')].slice(0, MAX_NAME_LENGTH).join('').trim();
  for (let number = 1; ; number++) {
    const name = base && number === 1 ? base : `${base || stem}-${number}`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}
