/** A name that a standard took for its library or as a keyword breaks older code that uses it for its own. */
function clash(names: string): RegExp {
  const name = `[‘'](?:[^’'\\n]* )?(?:${names.replaceAll(' ', '|')})(?:[[(][^’'\\n]*)?[’']`;
  return new RegExp(
    `error: (?:reference to ${name} is ambiguous|call (?:of overloaded|to) ${name} is ambiguous|${name} (?:redeclared|conflicts))`,
  );
}

/** Oldest first: each with the errors that it cures. */
const CURES: readonly (readonly [standard: string, ...errors: RegExp[]])[] = [
  [
    'gnu++98',
    clash(
      'next prev rank hash move begin end array ref ratio function tuple tie ignore bind iota forward future extent thread mutex regex',
    ),
    /error: narrowing conversion|cannot be narrowed|error: unable to find string literal operator/,
  ],
  [
    'gnu++11',
    clash('exchange quoted'),
    /error: .*(?:[‘']gets[’'] was not declared|undeclared identifier 'gets')/,
  ],
  [
    'gnu++14',
    clash(
      'byte size data empty gcd lcm clamp sample reduce apply any optional variant visit beta invoke launder',
    ),
    /error: ISO C\+\+17 does not allow|comparison object must be invocable as const|error: .*(?:random_shuffle|unary_function|binary_function|bind1st|bind2nd|auto_ptr)/,
  ],
  [
    'gnu++17',
    clash(
      'lerp midpoint ssize span numbers ranges views identity endian barrier latch popcount rotl rotr erase format bit_width',
    ),
    /error: .*[‘'](?:requires|concept|consteval|constinit|co_await|co_yield|co_return)[’']|error: .*char8_t/,
    /error: no match for [‘']operator>>[’'].* and [‘'](?:unsigned )?char\*[’']|error: invalid operands .*istream.* and 'char \*'/,
  ],
  [
    'gnu++2b',
    /only available (?:with|from) .*(?:\+\+23|\+\+2b)|is a C\+\+2[3b] extension/,
    /error: .*(?:no member named|not a member of).*[‘']contains[’']|error: .*[‘'](?:zip|enumerate|adjacent|pairwise|chunk|slide|stride|fold_left|print|println|byteswap|unreachable|expected)[’'] (?:is not a member of|in namespace) [‘']std/,
  ],
];

/** The standard under which these errors would not arise, if they are of such a kind. */
export function standardFor(errors: string): string | undefined {
  return CURES.find(([, ...patterns]) => patterns.some((pattern) => pattern.test(errors)))?.[0];
}
