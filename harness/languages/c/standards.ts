import type { BuildJob } from '../language.ts';
import { defaultStandard, isCpp, userFlags } from './flags.ts';

/** Newest first, so that a source which plain g++ takes gets the same standard here. */
const OLDER_CPP = ['gnu++17', 'gnu++14', 'gnu++11', 'gnu++98'];
const OTHER_C = ['gnu2x', 'gnu89'];
const NEWER_CPP = 'gnu++2b';
const YEARS: Readonly<Record<string, string>> = { '2a': '20', '2b': '23', '2x': '23' };

/** The first error that names a line. One of the linker, or a missing header, is the same under any standard. */
export function firstError(errors: string): string | undefined {
  return /^.*:\d+:\d+: error: .*/m.exec(errors)?.[0];
}

/**
 * The standards worth a build, for a source that failed under the default one. `errorsUnder` asks the compiler
 * for all its errors under a standard. Most failures are plain mistakes, and must still be told quickly.
 */
export async function otherStandards(
  job: BuildJob,
  errors: string,
  errorsUnder: (standard: string) => Promise<string>,
): Promise<string[]> {
  const error = firstError(errors);
  if (!error || isStandardFixed(job)) return [];
  if (!isCpp(job)) return OTHER_C;
  // An error that both C++11 and the default standard have is in every standard between them.
  const older = (await errorsUnder('gnu++11')).includes(error) ? ['gnu++98'] : OLDER_CPP;
  // The newest headers are the slowest to read, so we ask only where the error is about the standard or its library.
  const newer = /\bstd\b|\+\+2[3b]/.test(errors) ? [NEWER_CPP] : [];
  return [...older, ...newer].filter((standard) => standard !== defaultStandard(job));
}

/**
 * With no precompiled header, the library's headers take up to half as long again in C++20 as in C++17, which plain
 * g++ uses. So that is tried first, unless the source asks which standard it has.
 */
export function quickerStandard(job: BuildJob): string | undefined {
  if (defaultStandard(job) !== 'gnu++2a' || isStandardFixed(job)) return undefined;
  const text = [...job.stage.files.values()].join('\n');
  return /__cplusplus|__cpp_/.test(text) ? undefined : OLDER_CPP[0];
}

function isStandardFixed(job: BuildJob): boolean {
  return job.rules !== undefined || userFlags(job).some((flag) => /^(--?std=|-ansi$)/.test(flag));
}

/** `gnu++2a` is C++20. */
export function standardName(standard: string): string {
  return standard.replace(/^(?:gnu|c)(\W*)(\w+)/, (_, pluses, year) => `C${pluses}${YEARS[year] ?? year}`);
}
