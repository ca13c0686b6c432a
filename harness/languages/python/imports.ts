import { dirname, join } from 'node:path';
import type { Link, LinkContext, SourceRules } from '../sources/links.ts';

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+([.\p{ID_Continue}]+)[ \t]+)?import[ \t]*(\([^)]*\)|(?:\\\r?\n|[^\n;#])+)/gmu;

export const PYTHON_SOURCES: SourceRules = {
  extensions: [],
  // A source may declare its own encoding.
  keepsBytes: true,
  links: (text, context) =>
    [...text.matchAll(IMPORT)].flatMap(([, from, list]) => {
      const items = list.replace(/#.*/g, '').split(',');
      const names = items.flatMap((item) => /[.\p{ID_Continue}]+/u.exec(item)?.[0] ?? []);
      const modules = from
        ? [from, ...names.map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))]
        : names;
      return modules.flatMap((module) => linksTo(module, context));
    }),
};

/** Importing `a.b` runs the package `a` first. */
function linksTo(module: string, { path, main }: LinkContext): Link[] {
  const dots = module.length - module.replace(/^\.+/, '').length;
  const base = dots === 0 ? dirname(main) : join(path, '../'.repeat(dots));
  const parts = module.slice(dots).split('.');
  return parts.map((_, index) => {
    const stem = join(base, ...parts.slice(0, index + 1));
    return { written: module, candidates: [join(stem, '__init__.py'), `${stem}.py`] };
  });
}
