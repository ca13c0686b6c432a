/** `gap`: something works less well, or one language is missing. `fault`: nothing can be judged. */
export type Health = 'ok' | 'gap' | 'fault';

export interface Finding {
  /** `runner`, `isolation`, `cache`, `workspace`, or `language:` and a language's id. */
  readonly id: string;
  readonly name: string;
  readonly health: Health;
  readonly found: string;
  /** The cause and what to do about it. Null when all is well. */
  readonly cure: string | null;
}

export interface Checkup {
  readonly schemaVersion: 1;
  readonly findings: readonly Finding[];
}
