import { join } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import { displayPath } from '../../platform/paths.ts';
import { entryNamed, listFolder } from '../listing.ts';
import { problemFolders } from '../places.ts';
import { checkId } from '../problem-id.ts';
import { requireWritableRoot, type Workspace } from '../workspace.ts';
import { createFiles } from './create-files.ts';
import { problemTemplate } from './problem-template.ts';

/** Returns the files, from the user's folder. A shipped problem's id is refused too: the new one would hide it. */
export function createProblem(workspace: Workspace, id: string, extension: string): string[] {
  const { cwd } = workspace;
  checkId(id);
  const taken = entryNamed(problemFolders(workspace), id);
  if (taken && listFolder(cwd, taken.path).length > 0) {
    throw new UsageError(
      `${taken.name} already exists, in ${displayPath(cwd, taken.path)}. ` +
        `To start a solution of it, name a file too: judge new ${taken.name} mine.cpp`,
    );
  }
  const root = requireWritableRoot(workspace, 'a problem');
  return createFiles(cwd, join(root, 'problems', taken?.name ?? id), problemTemplate(id, extension));
}
