import { ANONYMOUS } from '../../../model/profile/recording.ts';

const OPERATOR = /\boperator\s*(\(\)|\[\]|[-+*/%^&|~!=<>,]+)/g;
const INNERMOST_BRACKETS = /<[^<>()[\]]*>|\([^<>()[\]]*\)|\[[^<>()[\]]*\]/g;

/** A demangled C++ or Rust symbol as a person would say it: no return type, template arguments or parameters. */
export function functionName(symbol: string): string {
  // An inlined C++ lambda has no fuller name than this.
  if (/^operator\(\)(<|$)/.test(symbol)) return ANONYMOUS;
  // Rust names a trait's method `<Type as Trait>::method`.
  const path = symbol.replace(/^<&?(?:mut )?([\w:]+).* as .*>(?=::)/, '$1').replace(/::h[\da-f]{16}$/, '');
  const operators: string[] = [];
  let name = path.replace(OPERATOR, (_, sign) => `operator@${operators.push(sign) - 1}`);
  while (name.search(INNERMOST_BRACKETS) >= 0) name = name.replace(INNERMOST_BRACKETS, '');
  const qualified = name
    .replace(/ (const|volatile|&&?)(?![\w])/g, '')
    .trim()
    .replace(/^.*(?<!operator) /, '');
  if (/\{(lambda|\{?closure)/.test(qualified)) return ANONYMOUS;
  return qualified
    .replace(/@(\d+)/, (_, index) => operators[index])
    .replace(/^program::|^__isoc\d+_|^_IO_|^__libc_|\b__cxx11::|\b__1::/g, '')
    .replace(/::(?=::|$)|^::/g, '');
}
