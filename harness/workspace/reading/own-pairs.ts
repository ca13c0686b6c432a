import { dirname } from 'node:path';
import type { Case } from '../../model/problem.ts';
import { isWithin } from '../../platform/paths.ts';
import type { Entry } from '../listing.ts';
import { caseFoldersUnder, pairsIn, refuse } from './pairs.ts';
import type { ProblemFolder } from './problem-folder.ts';
import { refuseUnreadYaml, reportUnpaired } from './unread-files.ts';

const NOT_FOR_CASES =
  /^(programs|statement|attachments|replaced|(solution|checker|validator|generator|interactor)s?)$/i;

/**
 * The pairs in a problem's folder, samples first. They lie in the folder itself, in its in/ and out/, and under
 * data/. With neither problem.yaml nor cases.yaml, they may lie under any folder.
 */
export function ownPairs(
  { workspace: { cwd }, folder, entries, hasSettings }: ProblemFolder,
  caseFile: Entry | undefined,
  notices: string[],
): Case[] {
  const isPlain = !hasSettings && !caseFile;
  const isData = (entry: Entry): boolean => entry.name.toLowerCase() === 'data';
  const subfolders = entries.filter(
    (entry) => entry.isFolder && (isPlain || !NOT_FOR_CASES.test(entry.name)),
  );
  const below = subfolders.map((entry) => ({
    entry,
    folders: caseFoldersUnder(cwd, entry.path, isData(entry) ? '' : `${entry.name}/`, [folder]),
  }));
  const all = [...entries, ...below.flatMap(({ folders }) => folders.flatMap((one) => one.entries))];
  for (const entry of all)
    if (entry !== caseFile && !/^problem\.ya?ml$/i.test(entry.name)) refuseUnreadYaml(cwd, entry);

  const foldersIf = (inData: boolean) =>
    below.flatMap(({ entry, folders }) => (isData(entry) === inData ? folders : []));
  const top = pairsIn(cwd, [{ path: folder, prefix: '', entries }, ...foldersIf(false)]);
  const data = pairsIn(cwd, foldersIf(true));
  for (const [input, { name }] of isPlain ? [] : top.cases) {
    const holder = name.includes('/') && subfolders.find(({ path }) => isWithin(path, input.path));
    if (holder)
      refuse(
        cwd,
        holder,
        'the cases in this folder would not be read. Rename it to data, or move it into data.',
      );
  }
  // Beside settings, other folders hold anything, such as a solution's outputs. What looks like data there is only named.
  const unpaired = top.unpaired.flatMap((one) => {
    if (isPlain || dirname(one.file.path) === folder) return one;
    return one.isCertain ? { ...one, isCertain: false } : [];
  });
  // Under data/, a file that is named by a number alone can only be meant as a case.
  const unpairedData = data.unpaired.map((one) =>
    /^\d+(\.txt)?$/i.test(one.file.name) ? { ...one, role: 'input' as const, isCertain: true } : one,
  );
  notices.push(...reportUnpaired(cwd, [...unpaired, ...unpairedData]));
  const pairs = all.flatMap((entry) => top.cases.get(entry) ?? data.cases.get(entry) ?? []);
  return [...pairs.filter(({ sample }) => sample), ...pairs.filter(({ sample }) => !sample)];
}
