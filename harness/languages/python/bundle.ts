import { isUtf8 } from 'node:buffer';
import { CompileError } from '../errors.ts';
import type { BundleJob } from '../language.ts';
import { type StagedSources, textOf } from '../sources/staged-sources.ts';
import { falseNeighbours } from './neighbours.ts';
import { refuseHiddenModule } from './recipe.ts';

/** Each module keeps its own names, and runs when it is first imported, as it would from a file. */
const IMPORTER = `
import importlib.util as _importlib
import sys as _sys


class _BundledImporter:
    def find_spec(self, name, path=None, target=None):
        if name in _BUNDLED:
            return _importlib.spec_from_loader(name, self, is_package=_BUNDLED[name][0])

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        module.__file__ = module.__name__.replace(".", "/") + ".py"
        exec(compile(_BUNDLED[module.__name__][1], module.__file__, "exec", dont_inherit=True), module.__dict__)


_sys.meta_path.insert(0, _BundledImporter())

`;
/** A `#!` line and imports from `__future__` must stay at the top of the file. */
const TOP_LINES = /^(?:(?:[\s\S]*\n)?from __future__ import (?:\([^)]*\))?.*\n|#!.*\n)/;

/** The main source, below the text of each module of the user's that it imports. */
export function bundleForPython(job: BundleJob): string {
  refuseHiddenModule(job);
  const main = cleanText(job.stage, job.stage.main);
  const modules = modulesOf(job);
  if (modules.size === 0) return main;
  const entries = [...modules].map(([name, file]) => {
    const isPackage = file === undefined || file.endsWith('__init__.py');
    return `"${name}": (${isPackage ? 'True' : 'False'}, ${literal(file ? cleanText(job.stage, file) : '')}),\n`;
  });
  const top = TOP_LINES.exec(main)?.[0] ?? '';
  return `${top}# By name: whether the module is a package, and its source.\n_BUNDLED = {\n${entries.join('')}}\n${IMPORTER}${main.slice(top.length)}`;
}

/** The file of each module, by its full name. A package with no __init__.py has none. */
function modulesOf(job: BundleJob): Map<string, string | undefined> {
  const passedOver = falseNeighbours(job);
  const modules = new Map<string, string | undefined>();
  const names = new Map([[job.stage.main, '__main__']]);
  // The links are in the order of their finding, so each importer has its name by then.
  for (const { from, written, to } of job.stage.links) {
    const importer = names.get(from);
    if (importer === undefined || passedOver.has(to) || to === job.stage.main) continue;
    const dots = /^\.*/.exec(written)?.[0].length ?? 0;
    const inside = from.endsWith('__init__.py') ? `${importer}.__init__` : importer;
    const parts = [...(dots > 0 ? inside.split('.').slice(0, -dots) : []), ...written.split('.')].filter(
      Boolean,
    );
    if (parts.length === 0) continue;
    for (let count = 1; count < parts.length; count++) {
      const parent = parts.slice(0, count).join('.');
      modules.set(parent, modules.get(parent));
    }
    modules.set(parts.join('.'), to);
    names.set(to, parts.join('.'));
  }
  return modules;
}

/** A raw string keeps the module readable, where its own quotes allow one. */
function literal(text: string): string {
  const quotes = ["'''", '"""'].find((candidate) => !text.includes(candidate));
  return quotes ? `r${quotes}${text}${quotes}` : `"""${text.replace(/["\\]/g, '\\$&')}"""`;
}

function cleanText(stage: StagedSources, name: string): string {
  const text = textOf(stage, name).replace(/^\uFEFF|\r(?=\n)/g, '');
  if (!isUtf8(stage.files.get(name) as Buffer) && text.replace(/#[^\n"']*$/gm, '').includes('\uFFFD'))
    throw new CompileError(`${name} has a string that is not UTF-8. Save it as UTF-8.`);
  // The bundle is UTF-8, whatever encoding its source declared.
  return `${text.replace(/^((?:#.*\n)?)[ \t]*#.*coding[:=].*/, '$1').trimEnd()}\n`;
}
