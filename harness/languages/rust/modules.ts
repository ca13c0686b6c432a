import { parse } from 'node:path';
import type { Link, SourceRules } from '../sources/links.ts';

const LANDMARK =
  /#\[path\s*=\s*"([^"\n]+)"\]|\binclude(?:_str|_bytes)?!\s*\(\s*"([^"\n]+)"|\bmod\s+(?:r#)?(\w+)\s*([;{])|\/\/.*|"(?:\\.|[^"\\\n])*"|'[{}"]'|[{}]/g;

export const RUST_SOURCES: SourceRules = {
  extensions: [],
  keepsBytes: false,
  links(text, { path, main }) {
    const links: Link[] = [];
    // The folder that each open brace adds: a module's name, or nothing.
    const scopes: string[] = [];
    for (const [token, attribute, included, module, after] of text.matchAll(LANDMARK)) {
      const inner = scopes.join('');
      if (included) links.push({ written: included, candidates: [included] });
      else if (attribute) links.push({ written: attribute, candidates: [inner + attribute] });
      else if (after === ';')
        links.push({ written: module, candidates: moduleFiles(path, main, inner + module) });
      else if (after || token === '{') scopes.push(after ? `${module}/` : '');
      else if (token === '}') scopes.pop();
    }
    return links;
  },
};

/** The modules of `a.rs` lie in `a/`, unless it is the crate's root, a `mod.rs`, or was named by `#[path]`. */
function moduleFiles(path: string, main: string, module: string): string[] {
  const stems = path === main ? [module] : [`${parse(path).name}/${module}`, module];
  return stems.flatMap((stem) => [`${stem}.rs`, `${stem}/mod.rs`]);
}
