import { listOf } from '../model/units.ts';
import type { Notify } from './draft.ts';
import { pairingOf } from './formats/pairs.ts';
import { type Folder, filesBelow, type PackageFile } from './package/tree.ts';

const SETTINGS = /\.(?:ya?ml|ini|conf|cfg|toml|xml|json|properties)$/i;
const CHECKER = /^(?:check(?:er)?|chk|spj|interactor|grader)\.\w+$/i;
/** An ICPC package keeps the tests of its validators beside those of solutions. */
const VALIDATOR_TESTS = /^(?:invalid_(?:input|output|answer)s?|valid_outputs?|bad|testing_tool_test)$/;

/** After a package has been read: names the settings, checkers and possible cases that its reader did not touch. */
export function reportUnusedFiles(root: Folder, tests: Folder, notify: Notify): void {
  const folders = tests.folders.filter(({ name }) => !VALIDATOR_TESTS.test(name));
  const unused = filesBelow({ ...tests, folders }).filter(({ readAs }) => !readAs);
  const settings = [...new Set([...root.files, ...unused])].filter(
    ({ name, readAs }) => !readAs && SETTINGS.test(name),
  );
  if (settings.length > 0) notify(`Left out: ${pathsOf(settings)}. These settings are not read.`);
  const checkers = unused.filter(({ name }) => CHECKER.test(name));
  if (checkers.length > 0)
    notify(`Left out: ${pathsOf(checkers)}, which no setting says to use. It plays no part in judging.`);
  reportUnusedCases(tests, unused, notify);
}

export function reportUnusedCases(folder: Folder, unused: readonly PackageFile[], notify: Notify): void {
  const { pairs, unpaired } = pairingOf(folder, unused);
  const files = [
    ...pairs.flatMap(({ input, answer }) => (answer ? [input, answer] : [input])),
    ...unpaired.map(({ file }) => file),
  ];
  if (files.length > 0) notify(`Left out: ${pathsOf(files)}. These look like test data, but are in no case.`);
  for (const { path, content } of unused)
    if ('fault' in content) notify(`Left out: ${path} ${content.fault}`);
}

function pathsOf(files: readonly PackageFile[]): string {
  return listOf(files.map(({ path }) => path));
}
