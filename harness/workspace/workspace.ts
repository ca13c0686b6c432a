import { realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../model/errors.ts';
import { isFolder } from './listing.ts';
import { isSourceFile } from './reading/source-files.ts';
import { readSettings, type WorkspaceSettings } from './settings.ts';

export interface Workspace extends WorkspaceSettings {
  /** Where the user typed the command. Paths in arguments and messages are relative to it. */
  readonly cwd: string;
  /** Undefined when there is none: then only shipped problems and paths work. */
  readonly root: string | undefined;
}

export interface WorkspaceOptions {
  readonly cwd: string;
  readonly root?: string;
  /** As typed. If it is a source file, the workspace is the one that the file lies in. */
  readonly problem?: string;
  /** As typed. If it is a source file, the judge.yaml beside it is read too. */
  readonly solution?: string;
}

export function openWorkspace(options: WorkspaceOptions): Workspace {
  const cwd = realFolder(resolve(options.cwd), `The current folder, ${options.cwd}, does not exist.`);
  const [own, other] = [options.problem, options.solution].map((typed) =>
    sourceFolder(resolve(cwd, typed ?? '')),
  );
  const root =
    options.root === undefined
      ? ((own && nearestRoot(own)) ?? nearestRoot(cwd))
      : realFolder(resolve(cwd, options.root), `--root ${options.root}: there is no such folder.`);
  return { cwd, root, ...readSettings(cwd, root, own ? [cwd, own] : [cwd], other) };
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

function sourceFolder(path: string): string | undefined {
  return isSourceFile(path) ? realpathSync.native(dirname(path)) : undefined;
}

function nearestRoot(folder: string): string | undefined {
  if (isFolder(join(folder, 'problems'))) return folder;
  return dirname(folder) === folder ? undefined : nearestRoot(dirname(folder));
}
