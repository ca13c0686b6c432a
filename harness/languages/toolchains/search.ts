import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import which from 'which';
import { isWithin } from '../../platform/paths.ts';
import { Unavailable } from '../errors.ts';
import type { Language, Toolchain } from '../language.ts';
import { realPaths } from '../sources/reach.ts';
import { stampOf } from './stamp.ts';

export interface Wanted {
  /** In order of preference. */
  readonly names: readonly string[];
  /** How to get it, by `process.platform`. The rest get the advice under `other`, or else Linux's. */
  readonly install: { readonly linux: string; readonly [platform: string]: string };
}

/** The tool that judge.yaml names, or else the first of the usual ones on PATH. */
export function findTool(language: Language, { names, install }: Wanted): string {
  for (const name of language.tool ? [language.tool] : names) {
    const path = onPath(name);
    if (path) return path;
  }
  if (language.tool) {
    throw new Unavailable(
      `${language.name} needs ${language.tool}, which was not found. Install it, or correct languages.${language.id} in judge.yaml.`,
    );
  }
  throw new Unavailable(
    `${language.name} needs ${names.join(' or ')}, which is not on PATH. ${install[process.platform] ?? install.other ?? install.linux}`,
  );
}

/** ccache poses as the compiler, but could reach neither its cache nor the user's PATH from a sandbox. */
export function onPath(name: string): string | undefined {
  const isGenuine = (path: string): boolean => !/^s?ccache/.test(basename(realpathSync.native(path)));
  const first = which.sync(name, { nothrow: true });
  const path = first && !isGenuine(first) ? which.sync(name, { all: true }).find(isGenuine) : first;
  return path ? resolve(path) : undefined;
}

export function toolchainAt(found: string, version: string, extras: readonly string[] = []): Toolchain {
  const real = realpathSync.native(found);
  const named = join(realpathSync.native(dirname(found)), basename(found));
  // Some programs act on the name that they are called by, so a link is kept where a sandbox has both ends.
  const keepsLink = dirname(named) === dirname(real) || (isSystem(named) && isSystem(real));
  const path = keepsLink ? named : real;
  return { path, version, stamp: stampOf(path), readable: installationOf(real), extras };
}

function isSystem(path: string): boolean {
  return /^\/(usr|bin|sbin|lib\w*)\//.test(path);
}

/** The folder above `bin`, unless that is where the user keeps other things too. */
function installationOf(tool: string): string[] {
  if (isSystem(tool)) return [];
  if (basename(dirname(tool)) !== 'bin') return [tool];
  const prefix = dirname(dirname(tool));
  const personal = realPaths([
    homedir(),
    join(homedir(), '.local'),
    join(homedir(), '.cargo'),
    process.cwd(),
    join(prefix, 'problems'),
  ]);
  const isShared = personal.some((folder) => isWithin(prefix, folder));
  return isShared
    ? realPaths(['bin', 'lib', 'lib64', 'libexec', 'include'].map((name) => join(prefix, name)))
    : [prefix];
}
