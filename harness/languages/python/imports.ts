import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { foldersInVariable, type Link, type SourceRules } from '../sources/links.ts';
import { realPaths } from '../sources/reach.ts';

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+([.\w\x80-\uffff]+)[ \t]+)?import[ \t]*(\([^)]*\)|(?:\\\r?\n|[^\n;#])+)/gm;
const IMPORT_CALL = /\b(?:import_module|__import__)\(\s*["']([.\w]+)["']/g;

export const PYTHON_SOURCES: SourceRules = {
  extensions: [],
  // A source may declare its own encoding.
  keepsBytes: true,
  searchFolders: (language) =>
    realPaths(foldersInVariable('PYTHONPATH', language)).filter((folder) => !holdsInstalledPackages(folder)),
  links(text, { path, main, searchFolders }) {
    const roots = [...new Set([dirname(main), ...searchFolders, ...addedToPath(text, path)])];
    return importedModules(text).flatMap((module) => linksTo(module, path, roots));
  },
};

/** Such a folder is read where it is, since its packages may have compiled parts and data. So is a zip file. */
export function holdsInstalledPackages(path: string): boolean {
  if (/(-packages|\.zip|\.egg|\.whl)$/.test(path)) return true;
  try {
    return readdirSync(path).some((name) => name.endsWith('.dist-info'));
  } catch {
    return false;
  }
}

/** `from a import b` may mean the module `a.b`. */
function importedModules(text: string): string[] {
  const imported = [...text.matchAll(IMPORT)].flatMap(([, from, list]) => {
    const names = namesInList(list);
    return from
      ? [from, ...names.map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))]
      : names;
  });
  return [...imported, ...[...text.matchAll(IMPORT_CALL)].map(([, module]) => module)];
}

/** The names that a source takes from a module, by `from module import name` or as `module.name`. */
export function namesUsedFrom(module: string, text: string): string[] {
  const imported = [...text.matchAll(IMPORT)].flatMap(([, from, list]) =>
    from === module ? namesInList(list) : [],
  );
  const alias = new RegExp(`\\b${module} +as +(\\w+)`).exec(text)?.[1] ?? module;
  return [
    ...imported,
    ...[...text.matchAll(new RegExp(`\\b${alias}\\.(\\w+)`, 'g'))].map(([, name]) => name),
  ];
}

function namesInList(list: string): string[] {
  const items = list.replace(/#.*/g, '').split(',');
  return items.flatMap((item) => /[.\w\x80-\uffff]+/.exec(item)?.[0] ?? []);
}

/** Where a source that changes `sys.path` may mean: the strings on those lines, from its folder or one above it. */
function addedToPath(text: string, path: string): string[] {
  const lines = text.includes('sys.path') ? (text.match(/^.*(sys\.path|__file__).*$/gm) ?? []) : [];
  return lines.flatMap((line) => {
    const parts = [...line.matchAll(/["']([^"']*)["']/g)].map(([, part]) => part);
    return ['..', '../..', '../../..', '../../../..'].map((up) => join(path, up, ...parts));
  });
}

/** Importing `a.b` runs the package `a` first. */
function linksTo(module: string, path: string, roots: readonly string[]): Link[] {
  const dots = /^\.*/.exec(module)?.[0] ?? '';
  const bases = dots ? [join(path, '../'.repeat(dots.length))] : roots;
  const parts = module.slice(dots.length).split('.');
  return parts.map((_, index) => {
    const names = parts.slice(0, index + 1);
    const stems = bases.map((base) => join(base, ...names));
    return {
      written: dots + names.join('.'),
      candidates: stems.flatMap((stem) => [join(stem, '__init__.py'), `${stem}.py`]),
    };
  });
}
