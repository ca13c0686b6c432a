import { realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../model/errors.ts';
import { isFolder } from './listing.ts';
import { readSettings, type WorkspaceSettings } from './settings.ts';

export interface Workspace extends WorkspaceSettings {
  /** Where the user typed the command. Paths in arguments and messages are relative to it. */
  readonly cwd: string;
  /** Undefined when there is none: then only shipped problems and paths work. */
  readonly root: string | undefined;
}

export function openWorkspace(options: { readonly cwd: string; readonly root?: string }): Workspace {
  const cwd = realFolder(resolve(options.cwd), `The current folder, ${options.cwd}, does not exist.`);
  const root =
    options.root === undefined
      ? nearestRoot(cwd)
      : realFolder(resolve(cwd, options.root), `--root ${options.root}: there is no such folder.`);
  return { cwd, root, ...readSettings(cwd, root, [cwd]) };
}

/** The root, unless it is an installed package, into which nothing is ever written. */
export function writableRoot({ root }: Workspace): string | undefined {
  return root === undefined || isInstalled(root) ? undefined : root;
}

export function requireWritableRoot(workspace: Workspace, what: string): string {
  const root = writableRoot(workspace);
  if (root === undefined) throw noWorkspaceError(what);
  return root;
}

export function noWorkspaceError(what: string): UsageError {
  return new UsageError(
    `There is no workspace here to keep ${what} in. Run "judge init" in a folder of your own, or pass --root.`,
  );
}

export function isInstalled(path: string): boolean {
  return path.split(sep).includes('node_modules');
}

function realFolder(path: string, message: string): string {
  if (!isFolder(path)) throw new UsageError(message);
  return realpathSync.native(path);
}

function nearestRoot(folder: string): string | undefined {
  if (isFolder(join(folder, 'problems'))) return folder;
  return dirname(folder) === folder ? undefined : nearestRoot(dirname(folder));
}
