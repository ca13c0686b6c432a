import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CompileError } from '../errors.ts';
import type { BuildJob } from '../language.ts';
import { foldersInVariable } from '../sources/links.ts';
import { closedReason, realPaths } from '../sources/reach.ts';
import { foldersUpFrom, stampOf } from '../toolchains/stamp.ts';
import { isPath, specifiersIn } from './imports.ts';

/** The npm packages that a program imports. esbuild reads them where they are installed. */
export interface InstalledPackages {
  /** The node_modules folders in which they were found. */
  readonly searchFolders: readonly string[];
  /** The real folder of each, and of all that they depend on. */
  readonly folders: readonly string[];
}

export function installedPackages({
  source,
  stage,
  language,
}: Pick<BuildJob, 'source' | 'stage' | 'language'>): InstalledPackages {
  const searchFolders = new Set<string>();
  const folders = new Set<string>();
  function visit(name: string, from: string): void {
    const places = foldersUpFrom(from).map((folder) => join(folder, 'node_modules'));
    const place = [...places, ...foldersInVariable('NODE_PATH', language)].find((folder) =>
      existsSync(join(folder, name)),
    );
    // The kit is staged from the judge's own files.
    if (place === undefined || name === 'practice-judge') return;
    const folder = realpathSync.native(join(place, name));
    const reason = closedReason(source, dirname(source.path), folder);
    if (reason) throw new CompileError(`The judge hid "${name}": it ${reason}`);
    searchFolders.add(place);
    if (folders.has(folder)) return;
    folders.add(folder);
    for (const dependency of dependenciesOf(folder)) visit(dependency, folder);
  }
  for (const [index, bytes] of [...stage.files.values()].entries()) {
    for (const specifier of specifiersIn(String(bytes)).filter((written) => !isPath(written))) {
      const name = /^(@[\w.-]+\/)?\w[\w.-]*/.exec(specifier)?.[0];
      if (name) visit(name, dirname(stage.inputs[index]));
    }
  }
  return { searchFolders: realPaths([...searchFolders]), folders: [...folders] };
}

/** Changes with any file in the packages. */
export function packageStamps({ folders }: InstalledPackages): string[] {
  return folders.flatMap(stampsBelow);
}

function stampsBelow(path: string): string[] {
  if (!statSync(path).isDirectory()) return [stampOf(path)];
  const entries = readdirSync(path, { withFileTypes: true });
  const own = entries.filter(
    (entry) => !entry.isSymbolicLink() && !/^(node_modules|\.git)$/.test(entry.name),
  );
  return own.flatMap(({ name }) => stampsBelow(join(path, name)));
}

function dependenciesOf(folder: string): string[] {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return Object.keys({
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
    });
  } catch {
    // A package needs no manifest, and esbuild reports one that is broken.
    return [];
  }
}
