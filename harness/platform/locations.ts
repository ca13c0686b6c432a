import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** The folder that holds package.json. Bundled or not, this module's address is two folders below it. */
export const packageRoot: string = join(fileURLToPath(import.meta.url), '../../..');

export function cacheRoot(): string {
  return envPaths('practice-judge', { suffix: '' }).cache;
}
