import { dirname, join } from 'node:path';
import type { SourceRules } from '../sources/links.ts';

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/g;
/** Made on demand, since its Unicode classes would add a millisecond to every start. */
const landmark = (): RegExp =>
  /(?<![\p{ID_Continue}$.])(?:(?:class|interface|enum|record(?=\s+\S+\s*[(<]))\s+([\p{ID_Continue}$]+)|public\b|void\s+main\s*\((?=\s*(?:\)|[^,)]*String[^,)]*\))))|[{};]/gu;

export interface Outline {
  /** With its final dot, or empty. */
  readonly packagePrefix: string;
  /** The class that the file must be named after. */
  readonly publicClass: string | undefined;
  readonly declared: readonly string[];
  /** Those with a `main`, by the name that the JVM knows: `Outer$Inner`. */
  readonly mainClasses: readonly string[];
}

export const JAVA_SOURCES: SourceRules = {
  extensions: [],
  keepsBytes: false,
  links(text, { path }) {
    const code = text.replace(NOT_CODE, ' ');
    const { declared, packagePrefix } = outline(text);
    const roots = [dirname(path), join(dirname(path), packagePrefix.replace(/[^.]+\./g, '../'))];
    const imports = [...code.matchAll(/\bimport\s+(?:static\s+)?(?!javax?\.)((?:[a-z_]\w*\.)+)/g)];
    const packages = [...new Set(imports.map(([, name]) => name.replaceAll('.', '/')))];
    const folders = [dirname(path), ...roots.flatMap((root) => packages.map((name) => join(root, name)))];
    return [...new Set(code.match(/\b[A-Z]\w*/g))]
      .filter((name) => !declared.includes(name))
      .map((name) => ({
        written: name,
        candidates: folders.map((folder) => join(folder, `${name}.java`)),
        // A neighbour with a `main` is another solution, whatever its name.
        accepts: (other) => outline(other).mainClasses.length === 0,
      }));
  },
};

/** Follows the braces, to learn which class each declaration lies in. */
export function outline(text: string): Outline {
  const code = text.replace(NOT_CODE, ' ');
  const declared: string[] = [];
  const mainClasses: string[] = [];
  const scopes: (string | undefined)[] = [];
  let opening: string | undefined;
  let publicClass: string | undefined;
  let isPublic = false;
  for (const [token, name] of code.matchAll(landmark())) {
    if (name) {
      declared.push(name);
      opening = name;
      if (isPublic && scopes.length === 0) publicClass ??= name;
    } else if (token === '{') {
      scopes.push(opening);
      opening = undefined;
    } else if (token === '}') scopes.pop();
    else if (token.startsWith('void') && scopes.every(Boolean)) mainClasses.push(scopes.join('$'));
    isPublic = token === 'public';
  }
  const packageName = /^\s*package\s+([^;]+);/.exec(code)?.[1].replace(/\s/g, '');
  return { packagePrefix: packageName ? `${packageName}.` : '', publicClass, declared, mainClasses };
}
