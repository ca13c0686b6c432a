import { shellWord } from '../../platform/shell-words.ts';

/** Turns the judge's arguments into a command that the user can paste. */
export type CommandLine = (...args: readonly string[]) => string;

/** `kept` are the flags of this run that the next one needs too. */
export function commandLineFor(isThroughNpm: boolean, kept: readonly string[]): CommandLine {
  return (...args) => {
    const words = [...args, ...kept];
    const npm = ['npm', 'run', 'judge', ...(words.some((word) => word.startsWith('-')) ? ['--'] : [])];
    return [...(isThroughNpm ? npm : ['judge']), ...words].map((word) => shellWord(word)).join(' ');
  };
}

/** The arguments that select one case. A name that starts with `-` would be read as a flag. */
export function caseFlag(name: string): string[] {
  return name.startsWith('-') ? [`--case=${name}`] : ['--case', name];
}
