/** A place where a source names another file. */
export interface Link {
  /** As a compiler would quote it. */
  readonly written: string;
  /** Absolute, or relative to the file that holds the link. The first that is a file is meant. */
  readonly candidates: readonly string[];
  /** Whether the file found is the kind that the link means. */
  readonly accepts?: (text: string) => boolean;
}

export interface LinkContext {
  /** The file being read. */
  readonly path: string;
  /** The file that the program starts in. */
  readonly main: string;
  /** Where `#include <…>` looks. */
  readonly includeFolders: readonly string[];
}

export interface SourceRules {
  /** Of the files that a source may bring in, beside the language's own extensions. `all` has no such rule. */
  readonly extensions: readonly string[] | 'all';
  /** Whether the compiler takes any bytes. For the others, sources are staged as clean UTF-8. */
  readonly keepsBytes: boolean;
  /**
   * Found by pattern, not by parsing. One too many is harmless. One too few makes the build fail, never
   * go stale, because the compiler sees only what was staged.
   */
  links(text: string, context: LinkContext): readonly Link[];
}

export const NO_LINKS: SourceRules = { extensions: [], keepsBytes: true, links: () => [] };
