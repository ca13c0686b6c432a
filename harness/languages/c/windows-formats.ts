import type { BuildJob } from '../language.ts';
import { type CToken, lineAt, tokensOf } from './tokens.ts';

const FORMAT_FUNCTION = /^v?(sn|s|f)?(?:printf|scanf)$/;
/** Which argument is the format, by the letters before `printf` or `scanf`. */
const FORMAT_POSITIONS: Readonly<Record<string, number>> = { '': 0, f: 1, s: 1, sn: 2 };
/** Such as `#define put printf`, or `#define debug(...) fprintf(stderr, __VA_ARGS__)`. */
const ALIAS = /^[ \t]*#[ \t]*define[ \t]+(\w+)(\(.*?\))?[ \t]+(?:std::)?(\w+)\b(?![^\n]*")/gm;
/** Code that asks which system it is on needs no help. */
const SYSTEM_TEST = /#[ \t]*if.*(?:WIN|_MSC_VER|MINGW|unix|linux)[\s\S]*?#[ \t]*endif/gi;
const CONVERSION = /%%|(%[-+ #0*.\d]*)I64(?=[diouxX])/g;

/**
 * POJ and HDU run on Windows, so their solutions print a `long long` with `%I64d`, which elsewhere is a padded
 * `int`. Gives the sources with `%lld` in its place, in the formats of `printf` and `scanf` and nowhere else.
 */
export function withStandardFormats({ stage, rules, remarks }: BuildJob): Map<string, Buffer> {
  const files = new Map(stage.files);
  if (process.platform === 'win32' || rules) return files;
  if (![...files.values()].some((bytes) => bytes.includes('I64'))) return files;
  const whole = [...files.values()].map((bytes) => bytes.toString('latin1')).join('\n');
  const functions = aliasesIn(whole);
  const names = new Set(formatTokens(tokensOf(whole), functions).map(({ text }) => text));
  const places: string[] = [];
  for (const [name, bytes] of files) {
    const text = bytes.toString('latin1');
    const tokens = tokensOf(text.replace(SYSTEM_TEST, (block) => ' '.repeat(block.length)));
    const formats = [...new Set([...formatTokens(tokens, functions), ...valuesOf(names, tokens)])]
      .filter((token) => token.text.endsWith('"') && inStandardC(token.text) !== token.text)
      .sort((a, b) => a.index - b.index);
    if (formats.length === 0) continue;
    places.push(`${name}:${lineAt(text, formats[0].index)}`);
    files.set(name, Buffer.from(rewritten(text, formats), 'latin1'));
  }
  if (places.length > 0)
    remarks.notes.push(`${places[0]}: %I64d works only on Windows. It was read as %lld.`);
  return files;
}

function rewritten(text: string, formats: readonly CToken[]): string {
  const starts = [...formats.map(({ index }) => index), text.length];
  const parts = formats.map(
    (format, at) => inStandardC(format.text) + text.slice(format.index + format.text.length, starts[at + 1]),
  );
  return text.slice(0, starts[0]) + parts.join('');
}

function inStandardC(format: string): string {
  return format.replace(CONVERSION, (whole, start) => (start ? `${start}ll` : whole));
}

/** The macros that stand for a function with a format, each with the position of that format. */
function aliasesIn(text: string): Map<string, number | undefined> {
  const aliases = [...text.matchAll(ALIAS)].filter(([, , , target]) => FORMAT_FUNCTION.test(target));
  return new Map(
    aliases.map(([, name, parameters, target]) => [name, parameters ? 0 : formatPosition(target)]),
  );
}

function formatPosition(name: string): number | undefined {
  const match = FORMAT_FUNCTION.exec(name);
  return match ? FORMAT_POSITIONS[match[1] ?? ''] : undefined;
}

/** The tokens of each call's format argument. */
function formatTokens(tokens: readonly CToken[], aliases: ReadonlyMap<string, number | undefined>): CToken[] {
  const found: CToken[] = [];
  // For each open bracket, how many commas are still to come before a format. Negative where none will.
  const commasLeft: number[] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1]?.text ?? '';
    if (token.text === '(') commasLeft.push(formatPosition(before) ?? aliases.get(before) ?? -1);
    else if (token.text === ')') commasLeft.pop();
    else if (token.text === ',' && commasLeft.length > 0) commasLeft[commasLeft.length - 1]--;
    else if (commasLeft.at(-1) === 0) found.push(token);
  }
  return found;
}

/** The strings that are given to one of these names, by `#define NAME "…"`, `NAME = "…"` or `NAME[] = "…"`. */
function valuesOf(names: ReadonlySet<string>, tokens: readonly CToken[]): CToken[] {
  let name = '';
  return tokens.filter(({ text }, at) => {
    if (/^[A-Za-z_]\w*$/.test(text)) name = text;
    const isGiven = tokens[at - 1]?.text === '=' || tokens[at - 2]?.text === 'define';
    return isGiven && names.has(name);
  });
}
