const ENTRY_NAMES = [/^(__main__|main)\.[^.]+$/i, /^src[\\/]main\.[^.]+$/, /^(index|solution)\.[^.]+$/i];

/** The file that a program of several files starts in, if its name says so. */
export function conventionalEntry(names: readonly string[]): string | undefined {
  return ENTRY_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name)))[0];
}
