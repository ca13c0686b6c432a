import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Files, writeFiles } from '../folders.ts';
import { CHECKOUT, DRIVE_C, type Ended, windows, windowsPath } from './wine.ts';

export const WINDOWS_JUDGE: string = `node "${windowsPath(CHECKOUT)}\\harness\\launch\\judge.cjs"`;

export interface WindowsWorkspace {
  readonly folder: string;
  judge(args: string, input?: string): Promise<Ended>;
  // biome-ignore lint/suspicious/noExplicitAny: each command has its own JSON
  json(args: string, input?: string): Promise<any>;
}

/** Its path has a space and Chinese in it. It is removed when the running test ends. */
export function windowsWorkspace(files: Files): WindowsWorkspace {
  const folder = mkdtempSync(join(DRIVE_C, '我的 练习-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  const judge = (args: string, input?: string): Promise<Ended> =>
    windows(folder, `${WINDOWS_JUDGE} ${args}`, input);
  return {
    folder,
    judge,
    async json(args, input) {
      const { stdout, all } = await judge(`${args} --json`, input);
      const report = stdout.startsWith('{') && JSON.parse(stdout);
      if (!report || report.error) throw new Error(`judge ${args} gave no report:\n${all}`);
      return report;
    },
  };
}
