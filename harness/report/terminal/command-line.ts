import { quote } from 'shlex';
import { visible } from '../visible.ts';

/** Turns the judge's arguments into a command that the user can paste. */
export type CommandLine = (...args: readonly string[]) => string;

/** `kept` are the flags of this run that the next one needs too. */
export function commandLineFor(isThroughNpm: boolean, kept: readonly string[]): CommandLine {
  return (...args) => {
    const words = [...args, ...kept];
    const npm = words.some((word) => word.startsWith('-')) ? 'npm run judge --' : 'npm run judge';
    return [isThroughNpm ? npm : 'judge', ...words.map(quoted)].join(' ');
  };
}

/** The arguments that select one case. A name that starts with `-` would be read as a flag. */
export function caseFlag(name: string): string[] {
  return name.startsWith('-') ? [`--case=${name}`] : ['--case', name];
}

/** The shell must get the very word, and the terminal no character that commands it. */
function quoted(word: string): string {
  // Chinese and other letters need no quotes, though the library would add them.
  if (/^[\w@%+=:,./\u00c0-\u1fff\u3040-\ud7ff-]+$/.test(word) && visible(word) === word) return word;
  const withPlainSpaces = word.replace(/\p{Zs}/gu, ' ');
  if (visible(withPlainSpaces) === withPlainSpaces) return quote(word);
  const escaped = (character: string): string =>
    visible(character) === character && !`'\\`.includes(character)
      ? character
      : Buffer.from(character).toString('hex').replace(/../g, '\\x$&');
  return `$'${[...word].map(escaped).join('')}'`;
}
