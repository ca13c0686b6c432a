import { isUtf8 } from 'node:buffer';
import { CompileError } from '../errors.ts';
import { type StagedSources, textOf } from '../sources/staged-sources.ts';
import { all, any, type JudgedSources, not, type Truth, truthOnJudge } from './conditions.ts';
import { tokensOf, withoutComments } from './tokens.ts';

const LOGICAL_LINE = /(?:\\\n|[^\n])*\n/g;
const DIRECTIVE = /^\s*#\s*(\w+)\s*([\s\S]*?)\s*$/;
const PRAGMA_ONCE = /^\s*#\s*pragma\s+once\b/m;
const GUARD = /^\s*#\s*(?:ifndef\s+|if\s*!\s*defined[\s(]*)(\w+)[\s)]*#\s*define\s+\1\b[\s\S]*#\s*endif\s*$/;

interface CFile {
  readonly name: string;
  readonly text: string;
  /** The text without its comments. */
  readonly code: string;
  /** The macro of its include guard. */
  readonly guard: string | undefined;
}

interface Bundling {
  readonly stage: StagedSources;
  /** The headers that are read only once, and surely have been by now. */
  readonly done: Set<string>;
  /** Those that were inlined under a condition that we cannot decide. */
  readonly maybeRead: Set<string>;
  /** The macros that the sources have defined so far. */
  readonly defined: Set<string>;
  /** The files that are being inlined, outermost first. */
  readonly open: string[];
}

/** The sources with the user's own headers in place of their `#include`s. What no judge would read is left as it is. */
export function bundleForC(stage: StagedSources): string {
  const bundling: Bundling = { stage, done: new Set(), maybeRead: new Set(), defined: new Set(), open: [] };
  return stage.units.map((unit) => inlined(unit, true, bundling)).join('\n');
}

/** `isCertain` is false within a condition that we cannot decide. A later `#include` may then be the first. */
function inlined(name: string, isCertain: boolean, bundling: Bundling): string {
  const { stage, done, maybeRead, open } = bundling;
  const text = cleanText(stage, name);
  const code = withoutComments(text);
  const guard = GUARD.exec(code)?.[1];
  const isOnce = PRAGMA_ONCE.test(code);
  if (done.has(name) || ((guard || isOnce) && open.includes(name))) return '';
  if (open.includes(name)) throw new CompileError(`${name} includes itself, and has no include guard.`);
  open.push(name);
  const body = withHeaders({ name, text, code, guard }, isCertain, bundling);
  open.pop();
  const wasMaybeRead = maybeRead.has(name);
  if (guard || isOnce) (isCertain ? done : maybeRead).add(name);
  if (guard || !isOnce || (isCertain && !wasMaybeRead)) return body;
  const macro = `BUNDLED_${[...stage.files.keys()].indexOf(name)}_${name.replace(/^.*\//, '').replace(/\W/g, '_')}`;
  return `#ifndef ${macro}\n#define ${macro}\n${body}#endif\n`;
}

function withHeaders({ name, text, code, guard }: CFile, isCertain: boolean, bundling: Bundling): string {
  const { stage } = bundling;
  const targets = new Map(
    stage.links.filter(({ from }) => from === name).map(({ written, to }) => [written, to]),
  );
  const sources: JudgedSources = {
    defines: (macro) => bundling.defined.has(macro),
    isOwnFile: (written) => targets.has(written) || stage.hidden.some((one) => one.written === written),
  };
  // For each open #if, the conditions of its branches so far.
  const conditions: Truth[][] = [];
  const truthHere = (): Truth =>
    all(conditions.map((branches) => all([not(any(branches.slice(0, -1))), branches.at(-1)])));
  return code.replace(LOGICAL_LINE, (line, at: number) => {
    const original = text.slice(at, at + line.length);
    const [, directive = '', rest = ''] = DIRECTIVE.exec(line) ?? [];
    if (directive.startsWith('if')) conditions.push([]);
    if (/^(el)?if/.test(directive))
      conditions
        .at(-1)
        ?.push(
          conditions.length === 1 && guard && rest.includes(guard)
            ? true
            : truthOnJudge(directive, rest, sources),
        );
    if (directive === 'else') conditions.at(-1)?.push(true);
    if (directive === 'endif') conditions.pop();
    if (directive === 'define' && truthHere() !== false) bundling.defined.add(/\w*/.exec(rest)?.[0] ?? '');
    if (directive === 'pragma' && rest === 'once') return replacingDirective(original, line, '');
    const target = directive === 'include' && truthHere() !== false && targets.get(rest.slice(1, -1));
    if (!target) return original;
    return replacingDirective(original, line, inlined(target, isCertain && truthHere() === true, bundling));
  });
}

/** A comment on the line of a directive may go on below it, so it must stay. */
function replacingDirective(original: string, code: string, replacement: string): string {
  return (
    original.slice(0, code.indexOf('#')) + replacement + original.slice(code.trimEnd().length).trimStart()
  );
}

function cleanText(stage: StagedSources, name: string): string {
  const text = textOf(stage, name).replace(/^\uFEFF|\r(?=\n)/g, '');
  const isClean =
    isUtf8(stage.files.get(name) as Buffer) || !tokensOf(text).some((token) => token.text.includes('\uFFFD'));
  if (!isClean) throw new CompileError(`${name} has a string that is not UTF-8. Save it as UTF-8.`);
  return text.endsWith('\n') ? text : `${text}\n`;
}
