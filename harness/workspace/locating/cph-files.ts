import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { displayPath } from '../../platform/paths.ts';
import { isFolder } from '../listing.ts';
import type { Candidate } from './candidate.ts';

/** The cph extension keeps a source's cases in `.cph/.<the source's name>_<MD5 of its path>.prob`. */
const CPH_NAME = /^\.?(.+?)(?:_\w+)?\.prob$/;

/** The hash changes when the source's folder moves, so it only decides between several files of that name. */
export function cphCandidates(cwd: string, source: string): Candidate[] {
  const folder = join(dirname(source), '.cph');
  if (!isFolder(folder)) return [];
  const names = readdirSync(folder).filter((name) => CPH_NAME.exec(name)?.[1] === basename(source));
  const hash = createHash('md5').update(source).digest('hex');
  const exact = names.filter((name) => name.endsWith(`_${hash}.prob`));
  return (exact.length > 0 ? exact : names).map((name) => ({
    place: cphPlace(join(folder, name)),
    argument: displayPath(cwd, join(folder, name)),
    reason: "cph's cases",
  }));
}

/** The problem's folder lies beside cph's file. It comes to exist when a case is added. */
export function cphPlace(cphFile: string): Candidate['place'] {
  const id = parse(CPH_NAME.exec(basename(cphFile))?.[1] ?? 'cph').name;
  return { id, folder: join(dirname(cphFile), id), cphFile };
}
