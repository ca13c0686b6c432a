/** One entry under `languages:` in a workspace's judge.yaml. It changes a built-in language or adds one. */
export interface LanguageSettings {
  /** Shown in reports. */
  readonly name?: string;
  /** With the dot. Required for a new language. */
  readonly extensions?: readonly string[];
  /** The compiler or interpreter, in place of the one found on PATH. */
  readonly tool?: string;
  /** Passed to it after the built-in flags, so they win. */
  readonly flags?: readonly string[];
  /** Commands with `{source}`, `{program}`, `{folder}` and `{memoryMiB}` in them. A new language needs `run`. */
  readonly build?: readonly string[];
  readonly run?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Further folders that the toolchain must be able to read when isolated. Absolute. */
  readonly expose?: readonly string[];
  /** The folder of that judge.yaml. Relative folders in `flags` and `env` start there. */
  readonly baseFolder?: string;
}

/** By language id, such as `cpp`. */
export type LanguageTableSettings = Readonly<Record<string, LanguageSettings>>;
