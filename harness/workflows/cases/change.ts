import { isUtf8 } from 'node:buffer';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NO_ANSWER } from '../../engine/request.ts';
import type { Data } from '../../model/data.ts';
import { UsageError } from '../../model/errors.ts';
import { OUTCOME_NAMES } from '../../model/verdict.ts';
import { cached, cacheKey } from '../../platform/cache.ts';
import { cleanChunksOf } from '../../platform/clean-text.ts';
import { chunksOf, digestOf, readAll } from '../../platform/data.ts';
import { displayPath } from '../../platform/paths.ts';
import { requireCaseFolder } from '../../workspace/case-store.ts';
import { saveOtherAnswer } from '../../workspace/other-answers.ts';
import { findOneSolution } from '../../workspace/solutions.ts';
import { changeEntry, removeCase, storedCase } from '../../workspace/writing/change-case.ts';
import { withEngine } from '../session.ts';
import { type CaseOptions, findCase } from './read.ts';

/** Removes a case, and returns the folder in the cache that keeps a copy of it for a month. */
export async function remove(options: CaseOptions): Promise<{ name: string; copyFolder: string }> {
  const { project, problem, testCase } = findCase(options);
  const { name, input, answer } = testCase;
  const stored = storedCase(project.workspace, problem, testCase);
  const files: [string, Data][] = [
    'generated' in input
      ? ['generated.json', Buffer.from(JSON.stringify(input.generated))]
      : ['case.in', input],
    ...(answer ? [['case.out', answer] as [string, Data]] : []),
  ];
  const copyFolder = await cached(
    'removed',
    cacheKey(...files.map(([, data]) => digestOf(data))),
    (folder) => {
      for (const [file, data] of files)
        for (const chunk of chunksOf(data)) appendFileSync(join(folder, file), chunk);
    },
  );
  removeCase(project.workspace.cwd, stored);
  return { name, copyFolder };
}

/** `openEditor` returns when the user has done. A case in a YAML file is edited as plain text, and written back. */
export function edit(
  options: CaseOptions,
  openEditor: (path: string) => void,
): { name: string; isChanged: boolean } {
  const { project, problem, testCase } = findCase(options);
  const { name, origin, input, answer } = testCase;
  const stored = storedCase(project.workspace, problem, testCase);
  const data = options.answer ? (answer ?? Buffer.alloc(0)) : input;
  if ('generated' in data)
    throw new UsageError(`${name} is generated. Change its seed or size at ${origin}.`);
  const before = readAll(data);
  if (stored.kind === 'pair') {
    const path = options.answer
      ? (stored.answerPath ?? `${stored.path.replace(/\.in$/i, '')}.out`)
      : stored.path;
    openEditor(path);
    return { name, isChanged: existsSync(path) && !before.equals(readFileSync(path)) };
  }
  const folder = mkdtempSync(join(tmpdir(), 'judge-case-'));
  const path = join(folder, options.answer ? 'answer.txt' : 'input.txt');
  writeFileSync(path, before);
  openEditor(path);
  const after = readFileSync(path);
  const isChanged = !after.equals(before);
  try {
    if (!isUtf8(after)) throw new UsageError('This is not UTF-8 text.');
    const text = Buffer.concat([...cleanChunksOf(after)]).toString();
    if (isChanged)
      changeEntry(project.workspace.cwd, stored, { key: options.answer ? 'output' : 'input', text });
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${error.message} Your text is in ${path}`) : error;
  }
  rmSync(folder, { recursive: true, force: true });
  return { name, isChanged };
}

/** Keeps the solution's output on the case as one more right answer. Returns the file, from the user's folder. */
export function accept(options: CaseOptions & { readonly solution: string }): Promise<string> {
  const { project, problem, testCase } = findCase(options);
  const { workspace, extensions } = project;
  if (problem.checker.kind !== 'built-in' || problem.interactor)
    throw new UsageError(`${problem.id} has a program of its own that decides which outputs are right.`);
  if (!testCase.answer && !problem.reference)
    throw new UsageError(`${testCase.name} has no answer yet. Give it one with --edit --answer.`);
  const folder = requireCaseFolder(workspace, problem);
  const solution = findOneSolution(workspace, problem, options.solution, extensions);
  return withEngine(project, { problem, solutions: [solution] }, options, ({ once, requests }) =>
    once(async (job) => {
      const request = { ...requests.evaluation(solution, testCase), answer: NO_ANSWER };
      const build = await job.build(request.program);
      if (build.kind !== 'built') throw new UsageError(`${solution.name} does not build:\n${build.message}`);
      const { verdict, input, output } = await job.evaluate(request);
      if (verdict !== 'UNCHECKED')
        throw new UsageError(`${solution.name} has no output to keep: ${OUTCOME_NAMES[verdict]}.`);
      const clean = Buffer.concat([...cleanChunksOf(readAll(output))]);
      return displayPath(workspace.cwd, saveOtherAnswer(problem, folder, input, clean));
    }),
  );
}
