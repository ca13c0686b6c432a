// An import builds and runs only the reference. Calibrating its time limit is left to `judge verify`.
import { basename, dirname } from 'node:path';
import type { SolutionReport } from '../../contracts/report.ts';
import type { BuiltSolution, Engine } from '../../engine/engine.ts';
import {
  CEILING_MS,
  limitBetween,
  limitByRule,
  type TimeRule,
  TOO_SLOW_MARGIN,
} from '../../model/derived-limit.ts';
import type { Solution } from '../../model/problem.ts';
import { formatMs } from '../../model/units.ts';
import { readManifest, usersFiles } from '../../packages/writing/manifest.ts';
import type { Findings } from './findings.ts';

/** The engine for the same problem under another time limit. */
type WithLimit = (cpuMs: number) => Engine;

interface Timed {
  readonly name: string;
  /** Of its slowest case. */
  readonly ms: number;
}

/** While an imported problem still has its provisional time limit: offers a better one, and returns an engine with it. */
export async function calibrated(
  engine: Engine,
  withLimit: WithLimit,
  solutions: readonly Solution[],
  findings: Findings,
): Promise<Engine> {
  const rule = readManifest(engine.problem.folder)?.provisionalLimit;
  const provisionalMs = engine.requests.limits().cpuMs;
  if (rule?.cpuMs !== provisionalMs) return engine;
  const imported = solutions.filter((solution) => isAsImported(engine, solution));
  const slowest = await slowestAccepted(withLimit(CEILING_MS), await engine.buildAll(imported));
  if (!slowest) return engine;
  const cpuMs = await belowTooSlow(withLimit, imported.filter(isMeantToBeTooSlow), slowest.ms, rule);
  if (cpuMs === provisionalMs) return engine;
  findings.notices.push(
    `The time limit of ${formatMs(provisionalMs)} is provisional. ${formatMs(cpuMs)} fits the submissions better ` +
      `(the slowest accepted, ${slowest.name}, takes ${formatMs(slowest.ms)}), so they were checked under that. ` +
      `To keep it, write "timeLimit: ${cpuMs}ms" in problem.yaml.`,
  );
  return withLimit(cpuMs);
}

/** Why an imported submission misses its label through no fault of the problem, if that is so. */
export async function excuseFor(
  engine: Engine,
  solution: Solution,
  { verdict }: SolutionReport,
): Promise<string | undefined> {
  if (!isAsImported(engine, solution)) return undefined;
  if (verdict === 'CE') return 'it does not build here.';
  const [built] = await engine.buildAll([solution]);
  if (verdict !== 'TLE' || !isCPython(built)) return undefined;
  return 'it is too slow under CPython, and juries time Python under PyPy. To use that, rename it to end in .pypy.';
}

/** CPython stands in for the jury's PyPy, and is far slower. So its times count only if there are no others. */
async function slowestAccepted(engine: Engine, built: readonly BuiltSolution[]): Promise<Timed | undefined> {
  const accepted = built.filter(({ solution }) => (solution.expectation?.verdicts.join() ?? 'AC') === 'AC');
  for (const some of [accepted.filter((one) => !isCPython(one)), accepted.filter(isCPython)]) {
    const passed = await passing(
      engine,
      some.map(({ solution }) => solution),
    );
    if (passed.length > 0) return passed.reduce((most, one) => (one.ms > most.ms ? one : most));
  }
  return undefined;
}

/** This machine is not the jury's, so a submission that is meant to be too slow may fit the rule's limit. */
async function belowTooSlow(
  withLimit: WithLimit,
  tooSlow: readonly Solution[],
  acceptedMs: number,
  rule: TimeRule,
): Promise<number> {
  const byRule = limitByRule(acceptedMs, rule);
  const passed = await passing(withLimit(byRule * TOO_SLOW_MARGIN), tooSlow);
  return Math.min(byRule, ...passed.map(({ ms }) => limitBetween(acceptedMs, ms, rule) ?? byRule));
}

/** Those that pass every case with the full score. */
async function passing(engine: Engine, solutions: readonly Solution[]): Promise<Timed[]> {
  const report = await engine.judgeSolutions({ solutions, cases: engine.problem.cases, bail: true });
  return report.solutions
    .filter(({ verdict, score }) => verdict === 'AC' && score === report.maxScore)
    .map(({ name, slowestMs }) => ({ name, ms: slowestMs ?? 0 }));
}

/** A partial score, too, may be due to time alone. */
function isMeantToBeTooSlow({ expectation }: Solution): boolean {
  if (!expectation || expectation.verdicts.join() === 'AC') return false;
  const { verdicts, score } = expectation;
  return score !== undefined || (verdicts[0] === 'TLE' && !verdicts.includes('AC'));
}

function isCPython({ build }: BuiltSolution): boolean {
  return build.kind === 'built' && build.program.languageId === 'python';
}

function isAsImported({ problem }: Engine, { source, isReference }: Solution): boolean {
  const digests = isReference ? undefined : readManifest(problem.folder)?.solutions;
  return (
    digests !== undefined && usersFiles(dirname(source.path), digests, basename(source.path)).length === 0
  );
}
