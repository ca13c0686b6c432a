import { keepEnds, widthOf } from './width.ts';

/** Fits names to a width, keeping the parts that tell them apart. */
export function shortNames(names: readonly string[], width: number): string[] {
  if (names.every((name) => widthOf(name) <= width)) return [...names];
  const paths = withoutSharedFolders(names);
  const cut = paths.map((path) => keepEnds(path, width));
  const alike = new Map<string, string[]>(cut.map((name) => [name, []]));
  for (const [index, name] of cut.entries()) alike.get(name)?.push(paths[index]);
  const shared = new Map([...alike].map(([name, group]) => [name, sharedStart(group)]));
  return cut.map((name, index) => {
    const start = shared.get(name) ?? 0;
    return start === 0 ? name : `…${keepEnds(paths[index].slice(start), width - 1)}`;
  });
}

/** `source/ann/sum/sum.py` beside `source/bob/sum/sum.py` becomes `ann/…/sum.py`. */
function withoutSharedFolders(names: readonly string[]): string[] {
  const split = names.map((name) => name.split(/[/\\]/));
  const paths = split.filter((parts) => parts.length > 1);
  if (paths.length < 2) return [...names];
  const shared = new Set(paths[0].filter((folder, depth) => paths.every((parts) => parts[depth] === folder)));
  return split.map((parts) =>
    parts
      .map((part, depth) =>
        depth < parts.length - 1 && shared.has(part) && paths[0][depth] === part ? '…' : part,
      )
      .join('/')
      .replace(/^(…\/)+|(?<=\/…\/)(…\/)+/g, ''),
  );
}

/** The length of the start that these different names share, less the few letters or digits just before they differ. */
function sharedStart([first, ...others]: readonly string[]): number {
  let length = 0;
  while (length < first.length && others.length > 0 && others.every((name) => name[length] === first[length]))
    length++;
  return first.slice(0, length).replace(/[\p{L}\d\p{Cs}]{1,3}$/u, '').length;
}
