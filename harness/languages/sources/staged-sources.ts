/** Copies of a program's sources: all that its compiler gets to see of the user's files. */
export interface StagedSources {
  /** By relative name, with `/` between folders. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The file that the program starts in. */
  readonly main: string;
  /** The files in the language itself that no other brings in. */
  readonly units: readonly string[];
  /** The program's own folder: `.` unless it imports from above. */
  readonly home: string;
  readonly isFolder: boolean;
  /** Where the files came from. */
  readonly inputs: readonly string[];
  readonly missing: readonly string[];
  readonly hidden: readonly HiddenImport[];
  readonly unstaged: readonly string[];
}

/** A file that a source names, and that is kept from the compiler. */
export interface HiddenImport {
  /** As the source spells it. */
  readonly written: string;
  /** Why it is hidden. */
  readonly note: string;
}

export function textOf(stage: StagedSources, name: string): string {
  return String(stage.files.get(name));
}
