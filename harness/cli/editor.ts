import { spawnSync } from 'node:child_process';
import { UsageError } from '../model/errors.ts';
import { userEditor } from '../platform/locations.ts';

/** Waits until the user's editor ends. */
export function openEditor(path: string): void {
  const editor = userEditor();
  // The path goes through the environment, so that no character in it means anything to the shell.
  const command = `${editor} "${process.platform === 'win32' ? '%JUDGE_EDITED%' : '$JUDGE_EDITED'}"`;
  const env = { ...process.env, JUDGE_EDITED: path };
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status !== 0)
    throw new UsageError(`The editor, ${editor}, failed. Set EDITOR to the one that you use.`);
}
