import { spawnSync } from 'node:child_process';
import { UsageError } from '../model/errors.ts';

/** Waits until the user's editor ends. As with git, `VISUAL` or `EDITOR` is a shell command, such as `code --wait`. */
export function openEditor(path: string): void {
  const isWindows = process.platform === 'win32';
  const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? 'notepad' : 'vi');
  // The path goes through the environment, so that no character in it means anything to the shell.
  const command = `${editor} "${isWindows ? '%JUDGE_EDITED%' : '$JUDGE_EDITED'}"`;
  const env = { ...process.env, JUDGE_EDITED: path };
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status !== 0)
    throw new UsageError(`The editor, ${editor}, failed. Set EDITOR to the one that you use.`);
}
