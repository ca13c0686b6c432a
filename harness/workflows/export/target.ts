import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { isWithin } from '../../platform/paths.ts';
import { isFolder } from '../../workspace/listing.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/** The absolute path to export to. What is there is replaced only with `force`, and never if it is the user's work. */
export function targetOf({ cwd, root }: Workspace, problem: Problem, typed: string, force = false): string {
  const stated = resolve(cwd, typed);
  const target = existsSync(stated) ? realpathSync(stated) : stated;
  const own = ['problems', 'solutions', 'cases'].map((name) => join(root ?? problem.folder, name));
  if ([problem.folder, ...own].some((folder) => isWithin(folder, target))) {
    throw new UsageError(
      `${typed} lies among the problems' own files, where it would be read as part of them. Name another place.`,
    );
  }
  if (!existsSync(target) || (isFolder(target) && readdirSync(target).length === 0)) return target;
  if ([cwd, problem.folder, ...own].some((folder) => isWithin(target, folder))) {
    throw new UsageError(
      `${typed} holds your own work. Name a new folder, such as ${join(typed, problem.id)}.`,
    );
  }
  if (force) return target;
  throw new UsageError(`${typed} already exists. Name another place, or replace it with --force.`);
}

/** `make` fills a scratch folder beside the target, and returns the path in it that is to become the target. */
export async function replaceTarget(
  target: string,
  make: (scratch: string) => Promise<string>,
): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  try {
    const made = await make(scratch);
    if (isFolder(made) && isFolder(target) && readdirSync(target).length === 0) {
      // An empty folder is kept, since the user's shell may be in it.
      for (const name of readdirSync(made)) renameSync(join(made, name), join(target, name));
      return;
    }
    if (existsSync(target)) renameSync(target, join(scratch, 'replaced'));
    renameSync(made, target);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
