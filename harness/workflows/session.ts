import { join } from 'node:path';
import type { StatusEvent } from '../contracts/events.ts';
import { type Engine, openEngine } from '../engine/engine.ts';
import { type LanguageTable, languageTable, sourceExtensions } from '../languages/table.ts';
import type { Problem, Solution } from '../model/problem.ts';
import { packageRoot } from '../platform/locations.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';

export interface PlaceOptions {
  /** The folder that paths are relative to. By default the process's. */
  readonly cwd?: string;
  /** The workspace. By default the nearest folder at or above `cwd` that holds problems/. */
  readonly root?: string;
}

/** What every workflow that runs programs accepts. */
export interface RunOptions<Event = never> extends PlaceOptions {
  readonly jobs?: number;
  readonly sandbox?: 'auto' | 'require' | 'off';
  readonly runner?: 'native' | 'portable';
  readonly timeLimitMs?: number;
  readonly memoryLimitKiB?: number;
  /** Builds C and C++ with sanitizers, relaxes the limits, and keeps every case's stderr. */
  readonly debug?: boolean;
  /** How long a checker, validator or generator on the kit may take over one input. Others get twice that. */
  readonly programTimeoutMs?: number;
  /** How much CPU time a compiler may take. It may idle for twice that. */
  readonly buildTimeoutMs?: number;
  /** Stops the work. What had finished is still reported. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: Event | StatusEvent) => void;
}

/** A workspace, and the languages known in it. */
export interface Project {
  readonly workspace: Workspace;
  readonly languages: LanguageTable;
  readonly extensions: readonly string[];
}

const PROGRAM_TIMEOUT_MS = 10_000;
const BUILD_TIMEOUT_MS = 30_000;

export function openProject({ cwd = process.cwd(), root }: PlaceOptions): Project {
  const workspace = openWorkspace({ cwd, root });
  const languages = languageTable(workspace.languages);
  return { workspace, languages, extensions: sourceExtensions(languages) };
}

/** Opens an engine for the problem, and closes it however `work` ends. */
export async function withEngine<Result>(
  { workspace, languages }: Project,
  { problem, solutions = [] }: { readonly problem: Problem; readonly solutions?: readonly Solution[] },
  options: RunOptions,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const {
    jobs,
    runner,
    sandbox = 'auto',
    signal,
    timeLimitMs,
    memoryLimitKiB,
    debug = false,
    onEvent,
  } = options;
  const limits = {
    ...(timeLimitMs && { cpuMs: timeLimitMs }),
    ...(memoryLimitKiB && { memoryKiB: memoryLimitKiB }),
  };
  const { programTimeoutMs = PROGRAM_TIMEOUT_MS, buildTimeoutMs = BUILD_TIMEOUT_MS } = options;
  const settings = { limits, debug, programTimeoutMs, buildTimeoutMs, emit: onEvent ?? (() => {}) };
  const hidden = [...secretsOf(workspace), problem.folder, ...solutions.map(({ source }) => source.path)];
  const engine = await openEngine(problem, { languages, settings, jobs, runner, sandbox, signal, hidden });
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

/** The three folders are named apart, since they may be links that lead out of the root. */
function secretsOf({ root }: Workspace): string[] {
  const roots = root === undefined ? [packageRoot] : [packageRoot, root];
  return roots.flatMap((folder) => ['', 'problems', 'solutions', 'cases'].map((name) => join(folder, name)));
}
