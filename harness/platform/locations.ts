import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** The folder that holds package.json. Bundled or not, this module's address is two folders below it. */
export const packageRoot: string = join(fileURLToPath(import.meta.url), '../../..');

export function cacheRoot(): string {
  return envPaths('practice-judge', { suffix: '' }).cache;
}

/** As with git, `VISUAL` or `EDITOR` is a shell command, such as `code --wait`. */
export function userEditor(): string {
  return process.env.VISUAL || process.env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
}
