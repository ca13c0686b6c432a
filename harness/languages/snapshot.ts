import type { Source } from '../model/problem.ts';
import { hasScripts, SCRIPTED } from './custom/scripts.ts';
import { identify } from './identify.ts';
import type { Language, Role } from './language.ts';
import { listFolder } from './sources/listing.ts';
import { stageSource } from './sources/stage.ts';
import type { LanguageTable } from './table.ts';

/** A program's files as they are now: enough to tell whether it has changed, or to build it somewhere else. */
export interface SourceSnapshot {
  readonly language: Language;
  /** By relative name, with `/` between folders. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The file or folder that is the program, and the folders that it imports from by name. */
  readonly entry: string;
  readonly libraries: readonly string[];
}

/** Needs no toolchain. Throws CompileError or Unavailable where a build would. */
export function snapshotOf(source: Source, role: Role, languages: LanguageTable): SourceSnapshot {
  const listing = listFolder(source.path);
  const isScripted = role === 'problem' && hasScripts(listing);
  const language = isScripted ? SCRIPTED : identify(languages, source.path, listing);
  const stage = stageSource(source, listing, { language, role });
  const entry = stage.isFolder ? stage.home : stage.main;
  return { language, files: stage.files, entry, libraries: stage.searchFolders };
}
