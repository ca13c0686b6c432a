import { distance } from 'fastest-levenshtein';
import { type Entry, listFolder } from '../listing.ts';
import { refuse } from './pairs.ts';
import { readHead, stemOf } from './source-files.ts';

export const YAML_FILE = /\.ya?ml$/i;

const HIDDEN_EXTENSION = /\.(in|out|ans|ya?ml)\.txt$/i;
const OTHER_CONVENTION =
  /\.(inp|input|output|answer|expected)$|^(in|input)[-_ ]?\d+(\.txt)?$|[-_](in|input)\.txt$/i;
const CASE_FOLDER = /^(tests?|test_?data|test_?cases?|cases|samples?|secret)$/i;
const HOW = 'A case is NAME.in with NAME.out or NAME.ans, or an entry in a YAML file';

/** A case that is silently left out is worse than an error, so a file that looks like one is named. */
export function refuseStrayCase(cwd: string, entry: Entry): void {
  if (entry.isFolder) return;
  if (HIDDEN_EXTENSION.test(entry.name)) {
    refuse(cwd, entry, `this file would not be read. Rename it to ${entry.name.slice(0, -4)}.`);
  }
  if (OTHER_CONVENTION.test(entry.name))
    refuse(cwd, entry, `this looks like a case, but would not be read. ${HOW}.`);
}

/** cases/<id>/ holds nothing but cases, so more is suspect there. */
export function refuseStrayAddedCase(cwd: string, entry: Entry): void {
  refuseStrayCase(cwd, entry);
  if (!entry.isFolder && /^(?!readme|notes?\b|license)[^.]*(\.(txt|json|dat|yam|yl))?$/i.test(entry.name)) {
    refuse(cwd, entry, `this looks like a case, but would not be read. ${HOW}.`);
  }
}

/** For a YAML file in a problem's folder that is neither problem.yaml nor cases.yaml. */
export function refuseStrayYaml(cwd: string, entry: Entry): void {
  if (entry.isFolder || !YAML_FILE.test(entry.name)) return;
  const stem = stemOf(entry).toLowerCase();
  if (stem !== 'problem' && distance(stem, 'problem') <= 2) {
    refuse(cwd, entry, 'this file would not be read. Did you mean "problem.yaml"?');
  }
  if (/^\W*- +(name|sample|input|generate):/m.test(readHead(cwd, entry.path, 4096))) {
    refuse(
      cwd,
      entry,
      "these cases would not be read. Move them to the problem's cases.yaml, or under cases/.",
    );
  }
}

/** For a folder beside problem.yaml or cases.yaml. */
export function refuseStrayFolder(cwd: string, entry: Entry): void {
  if (!CASE_FOLDER.test(entry.name)) return;
  if (listFolder(cwd, entry.path).some(({ name }) => /\.in$/i.test(name))) {
    refuse(
      cwd,
      entry,
      'the cases in this folder would not be read. Rename it to data, or move it into data.',
    );
  }
}
