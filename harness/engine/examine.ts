import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../contracts/checkup.ts';
import { buildProgram } from '../languages/build.ts';
import { emptySource } from '../languages/empty-program.ts';
import type { LanguageTable } from '../languages/table.ts';
import { describeToolchains, type ToolchainReport } from '../languages/toolchains/toolchain.ts';
import { codeOf, messageOf } from '../model/errors.ts';
import { KIB, MIB } from '../model/units.ts';
import { briefly } from '../platform/excerpt.ts';
import { cacheRoot } from '../platform/locations.ts';
import { type OpenedRunner, openRunner, type RunnerOptions } from '../runner/open.ts';
import type { Runner } from '../runner/runner.ts';
import { solutionRequest } from './execute.ts';

export interface Examination extends RunnerOptions {
  readonly languages: LanguageTable;
  readonly signal?: AbortSignal;
  onStep(label: string): void;
}

const TRIAL_LIMITS = { cpuMs: 10_000, memoryKiB: 256 * KIB, outputBytes: MIB };

/** What this machine can do, found by doing it: a compiler on PATH may still be unable to link. */
export async function examineMachine(examination: Examination): Promise<Finding[]> {
  const cache = cacheFinding();
  if (cache.health === 'fault') return [cache];
  const opened = await openRunner(examination);
  try {
    const findings = [cache, ...runnerFindings(opened, examination)];
    for (const toolchain of await describeToolchains(examination.languages)) {
      examination.onStep(`Trying ${toolchain.name}`);
      const finding = await languageFinding(toolchain, opened.runner, examination);
      if (examination.signal?.aborted) break;
      findings.push(finding);
    }
    return findings;
  } finally {
    await opened.runner.close();
  }
}

function cacheFinding(): Finding {
  const cache = { id: 'cache', name: 'Cache', found: cacheRoot() };
  try {
    mkdirSync(cacheRoot(), { recursive: true, mode: 0o700 });
    rmSync(mkdtempSync(join(cacheRoot(), 'doctor-')), { recursive: true });
    return { ...cache, health: 'ok', cure: null };
  } catch (error) {
    const cure = `It cannot be written (${codeOf(error)}). Set XDG_CACHE_HOME to a folder that you can write.`;
    return { ...cache, health: 'fault', cure };
  }
}

function runnerFindings({ runner, notice }: OpenedRunner, { sandbox }: RunnerOptions): Finding[] {
  const isNative = runner.kind === 'native';
  const whyExposed = !isNative
    ? 'Only the native runner isolates. It needs Linux and a C compiler.'
    : sandbox === 'off'
      ? 'Leave out --sandbox off.'
      : notice;
  return [
    {
      id: 'runner',
      name: 'Runner',
      health: isNative ? 'ok' : 'gap',
      found: isNative ? 'native: exact CPU time and peak memory' : 'portable',
      cure: isNative ? null : (notice ?? null),
    },
    {
      id: 'isolation',
      name: 'Isolation',
      health: runner.sandboxed ? 'ok' : 'gap',
      found: runner.sandboxed ? 'on: no network, and none of your files' : 'off',
      cure: runner.sandboxed ? null : (whyExposed ?? null),
    },
  ];
}

async function languageFinding(
  toolchain: ToolchainReport,
  runner: Runner,
  examination: Examination,
): Promise<Finding> {
  const language = { id: `language:${toolchain.id}`, name: toolchain.name };
  if (!toolchain.found) return { ...language, health: 'gap', found: 'not found', cure: toolchain.cure };
  const found = [toolchain.version, toolchain.path].filter(Boolean).join(' · ');
  const fault = await faultOfEmptyProgram(toolchain.id, runner, examination).catch(messageOf);
  if (fault === undefined) return { ...language, health: 'ok', found, cure: null };
  const advice = `Mend that installation, or set languages.${toolchain.id} in judge.yaml.`;
  return { ...language, health: 'gap', found, cure: `${briefly(fault)}\n${advice}` };
}

async function faultOfEmptyProgram(
  languageId: string,
  runner: Runner,
  { languages, signal }: Examination,
): Promise<string | undefined> {
  const source = await emptySource(languageId);
  if (!source) return undefined;
  const build = await buildProgram(source, { runner, languages, signal, debug: false, role: 'solution' });
  if (build.kind !== 'built') return `An empty program does not build: ${build.message}`;
  const run = await runner.run(solutionRequest(build.program, TRIAL_LIMITS), signal);
  if (run.exitCode === 0) return undefined;
  return `An empty program fails: ${run.stderr || run.signal || `exit code ${run.exitCode}`}`;
}
