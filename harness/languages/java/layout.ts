import { posix } from 'node:path';
import { type StagedSources, textOf } from '../sources/staged-sources.ts';
import { outline } from './classes.ts';

export interface Layout {
  /** The user's name for each file, by the name that javac wants it to have. */
  readonly names: ReadonlyMap<string, string>;
  readonly mainClass: string | undefined;
}

/** A solution may be saved under any name, but javac insists on that of its public class. */
export function layOut(stage: StagedSources): Layout {
  const names = new Map<string, string>();
  const mainClasses: string[] = [];
  for (const name of new Set([stage.main, ...stage.files.keys()])) {
    const found = outline(textOf(stage, name));
    const stem = found.publicClass ?? plainStem(name);
    const wanted = posix.join(posix.dirname(name), `${stem}.java`);
    names.set(names.has(wanted) ? `${names.size}/${wanted}` : wanted, name);
    // From Java 25 on, a `main` outside any class belongs to one named after the file.
    const candidates = found.mainClasses.map((main) => main || stem);
    const best =
      candidates.find((main) => main === found.publicClass) ??
      candidates.find((main) => main === 'Main') ??
      candidates[0];
    if (best) mainClasses.push(found.packagePrefix + best);
  }
  return { names, mainClass: mainClasses[0] };
}

function plainStem(name: string): string {
  return posix.parse(name).name.replace(/^\d|\W/g, '_');
}

/** Turns `Main.java:7` in a message or a stack trace into the user's own file and line. */
export function withOwnNames({ names }: Layout, text: string): string {
  return text.replace(/(^|\()([^(\n]{1,300}\.java)(?=:\d)/gm, (whole, before, file) => {
    const own = names.get(file) ?? [...names].find(([given]) => posix.basename(given) === file)?.[1];
    return own ? before + own : whole;
  });
}
