import { posix } from 'node:path';
import ts from 'typescript';

const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  model: [],
  runner: ['model'],
  languages: ['model', 'runner'],
  checkers: ['model', 'runner'],
  workspace: ['model'],
  engine: ['model', 'runner', 'languages', 'checkers'],
  workflows: ['model', 'workspace', 'engine'],
  report: ['model'],
  cli: ['model', 'workspace', 'workflows', 'report'],
  kit: [],
  'index.ts': ['model', 'workflows'],
};

/** They start, build, measure or test the product, and are no part of its order. */
const OUTSIDE = ['launch', 'bench', 'scripts', 'testing'];

const ONLY_USER: Readonly<Record<string, string>> = { execa: 'runner', yaml: 'workspace', chalk: 'report' };

/** `path` is relative to harness/, with forward slashes. */
export function importFaults(path: string, source: string): string[] {
  const [layer] = path.split('/');
  if (OUTSIDE.includes(layer)) return [];
  const allowed = MAY_IMPORT[layer];
  if (!allowed) return [`harness/${path}: ${layer} has no place in the import order`];
  return ts.preProcessFile(source, true, true).importedFiles.flatMap(({ fileName }) => {
    const fault = `harness/${path}: ${layer} may not import ${fileName}`;
    if (!fileName.startsWith('.')) return (ONLY_USER[fileName] ?? layer) === layer ? [] : [fault];
    const [target] = posix.join(posix.dirname(path), fileName).split('/');
    return target === layer || allowed.includes(target) ? [] : [fault];
  });
}
