import { accessSync, constants, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, UsageError } from '../model/errors.ts';
import { visible } from '../report/visible.ts';
import type { Context } from './subcommand.ts';

const ENDINGS = { html: /\.html?$/i, csv: /\.csv$/i };

export interface ReportFile {
  write(text: string): void;
}

/** Called before the judging, so that a bad path does not cost a whole run. */
export function reportFile(kind: keyof typeof ENDINGS, typed: string, { cwd, screen }: Context): ReportFile {
  const path = resolve(cwd, typed);
  const refuse = (reason: string): never => {
    throw new UsageError(`--${kind} ${typed}: ${reason}`);
  };
  const orRefuse = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch (error) {
      return refuse(`cannot write there (${messageOf(error)}).`);
    }
  };
  const advice = `Give the report a name, such as --${kind} report.${kind}`;
  const existing = orRefuse(() => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || /[/\\]$/.test(typed)) refuse(`that is a folder. ${advice}`);
  // With the name forgotten, the flag takes the next argument, which is often a solution.
  if (!ENDINGS[kind].test(path) && !path.startsWith('/dev/'))
    refuse(`the name does not end in .${kind}. ${advice}`);
  orRefuse(() => mkdirSync(dirname(path), { recursive: true }));
  orRefuse(() => accessSync(existing ? path : dirname(path), constants.W_OK));
  return {
    write(text) {
      writeFileSync(path, text);
      screen.print(`Wrote ${visible(typed)}`);
    },
  };
}
