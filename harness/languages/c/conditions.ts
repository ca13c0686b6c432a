/** What an online judge's preprocessor makes of a condition: true, false, or undefined where we cannot tell. */
export type Truth = boolean | undefined;

const MACRO_TEST = /^(!?)\s*(?:defined\s*\(\s*(\w+)\s*\)|defined\s+(\w+)|(\w+))$/;

/**
 * `directive` is such as `ifdef` or `elif`. A judge defines ONLINE_JUDGE and has none of the user's files. Other
 * macros, such as LOCAL, are undefined there, unless the sources define them or they look like the compiler's.
 */
export function truthOnJudge(directive: string, condition: string, sources: JudgedSources): Truth {
  const expression = directive.endsWith('ndef') ? `!${condition}` : condition;
  // Brackets that group tests are beyond this small reader.
  if (/(^|[!&|])\s*\(/.test(expression)) return undefined;
  return any(
    expression
      .split('||')
      .map((part) => all(part.split('&&').map((test) => truthOfTest(test.trim(), sources)))),
  );
}

export interface JudgedSources {
  defines(macro: string): boolean;
  isOwnFile(written: string): boolean;
}

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function any(truths: readonly Truth[]): Truth {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}

export function all(truths: readonly Truth[]): Truth {
  return not(any(truths.map(not)));
}

function truthOfTest(test: string, sources: JudgedSources): Truth {
  const file = /^__has_include\s*\(\s*["<](.*)[">]\s*\)$/.exec(test);
  if (file) return sources.isOwnFile(file[1]) ? false : undefined;
  const [, negation, ...names] = MACRO_TEST.exec(test) ?? [];
  const name = names.find(Boolean);
  if (
    name === undefined ||
    sources.defines(name) ||
    /^_(?!_?(LOCAL|DEBUG))|_(MAX|MIN|H)$|^(linux|unix)$/.test(name)
  )
    return undefined;
  const truth = name === 'ONLINE_JUDGE' || Number(name) > 0;
  return negation ? !truth : truth;
}
