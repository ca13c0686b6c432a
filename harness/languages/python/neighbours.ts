import type { BuildJob } from '../language.ts';
import { textOf } from '../sources/staged-sources.ts';
import { namesUsedFrom } from './imports.ts';

/**
 * A lone file's neighbours are often other solutions, and one named bisect.py must not hide the standard module.
 * These are the neighbours that have such a name, and lack what the program takes from that module.
 */
export function falseNeighbours({ stage, toolchain }: Pick<BuildJob, 'stage' | 'toolchain'>): Set<string> {
  if (stage.isFolder) return new Set();
  const clashes = stage.links.filter(
    ({ written, to }) => to !== stage.main && toolchain.standardModules?.includes(written),
  );
  const lacking = clashes.filter(({ from, written, to }) => {
    const names = namesUsedFrom(written, textOf(stage, from));
    const defined = topLevelNames(textOf(stage, to));
    return from === to || names.length === 0 || names.some((name) => !defined.includes(name));
  });
  return new Set(lacking.map(({ to }) => to));
}

function topLevelNames(text: string): string[] {
  const lines = text.match(/^(?:(?:def|class) +\w+|[\w, ]+(?=[:=])|from .* import .*)/gm) ?? [];
  return lines.flatMap((line) => line.match(/\w+/g) ?? []);
}
