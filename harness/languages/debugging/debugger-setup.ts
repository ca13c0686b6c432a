import type { Command } from '../../runner/runner.ts';

export interface DebugSession {
  /** A new folder, which the debugger starts in. */
  readonly folder: string;
  /** The file that the program is to read as its stdin. */
  readonly stdinPath: string | undefined;
  /** How the program is run without a debugger. */
  readonly command: Command;
}

export interface DebuggerSetup extends Pick<Command, 'argv' | 'env'> {
  /** Its stdin is the program's, and it takes its commands from elsewhere. */
  readonly passesStdinOn?: boolean;
  /** One line on how to go on. */
  readonly advice: string;
}
