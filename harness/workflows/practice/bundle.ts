import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type PasteBundle, pasteBundle, withNoLibraries } from '../../languages/paste-bundle.ts';
import type { Build } from '../../languages/program.ts';
import type { LanguageTable } from '../../languages/table.ts';
import { UsageError } from '../../model/errors.ts';
import type { Source } from '../../model/problem.ts';
import { loadProblemIfAny } from '../../workspace/problems.ts';
import { findOneSolution } from '../../workspace/solutions.ts';
import { openProject, type RunOptions, secretsOf, withPool } from '../session.ts';

export interface BundleOptions extends RunOptions {
  readonly problem: string;
  readonly solution: string;
}

/** The solution as one file, which has been seen to build with no library in reach. */
export async function bundleSolution(options: BundleOptions): Promise<PasteBundle> {
  const { workspace, languages, extensions } = openProject(options);
  const { problem } = loadProblemIfAny(workspace, options.problem, extensions);
  const { source, name } = findOneSolution(workspace, problem, options.solution, extensions);
  const bundle = await pasteBundle(source, languages);
  const hidden = [...secretsOf(workspace), problem.folder];
  const build = (table: LanguageTable, built: Source): Promise<Build> =>
    withPool({ languages: table, hidden }, options, (pool) =>
      pool.once((job) => job.build({ source: built, role: 'solution' })),
    );
  const alone = await asFile(bundle, (path) =>
    build(withNoLibraries(languages), { path, importRoots: [], closedFolders: [] }),
  );
  if (alone.kind === 'built') {
    for (const note of alone.program.notes)
      options.onEvent?.({
        type: 'notice',
        code: 'lenient-bundle',
        message: `Another judge may not take this bundle. ${note}`,
      });
    return bundle;
  }
  // The source's own errors have the lines that the user knows.
  const original = await build(languages, source);
  if (original.kind !== 'built') throw new UsageError(`${name} does not build:\n${original.message}`);
  throw new UsageError(
    `${name} builds, but its bundle does not, with no library in reach:\n${alone.message}`,
  );
}

async function asFile<Result>(
  { text, extension }: PasteBundle,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'judge-bundle-'));
  try {
    const path = join(folder, `bundle${extension}`);
    writeFileSync(path, text);
    return await use(path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
