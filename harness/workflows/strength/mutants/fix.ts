import type { StrengthReport } from '../../../contracts/strength-report.ts';
import { type Engine, engineFor } from '../../../engine/engine.ts';
import type { Case } from '../../../model/problem.ts';
import { countOf } from '../../../model/units.ts';
import { saveCase } from '../../../workspace/case-store.ts';
import { groupsOfSaved } from '../../add/group.ts';
import type { InputSource } from '../../stress/input-source.ts';
import { shrink } from '../../stress/shrink/shrink.ts';
import { failureOn } from '../../stress/trial.ts';
import type { StrengthContext } from '../context.ts';
import type { Suspect } from './stress.ts';
import { baselineOn, fails } from './trial.ts';

/** An input that could be saved, and the suspects that it kills. */
interface Candidate {
  readonly input: Buffer;
  readonly answer: Case['answer'];
  readonly killed: readonly Suspect[];
}

export interface Fixes {
  readonly savedCases: StrengthReport['savedCases'];
  readonly killedBy: ReadonlyMap<Suspect, string>;
}

const SHRINK_TIME_MS = 3000;

/** Saves a few small cases that between them kill every suspect that stress found to be wrong. */
export async function saveKillers(
  context: StrengthContext,
  suspects: readonly Suspect[],
  format: InputSource['format'],
): Promise<Fixes> {
  const { engine, project } = context;
  const killedBy = new Map<Suspect, string>();
  const savedCases = [];
  for (const { input, answer, killed } of withoutRedundant(await candidatesFor(engine, suspects, format))) {
    const { solution, line, before, after } = killed[0].mutant.diff;
    const comment = `Kills ${countOf(killed.length, 'mutant')}. In line ${line} of ${solution}, one turns\n  ${before}\ninto\n  ${after}`;
    const { name, savedTo } = await saveCase(project.workspace, engine.problem, {
      file: 'strength',
      input,
      answer,
      comment,
    });
    groupsOfSaved(project, engine, name);
    savedCases.push({ name, savedTo, kills: killed.length });
    for (const suspect of killed) killedBy.set(suspect, name);
  }
  return { savedCases, killedBy };
}

/** The mutant that stress took longest to expose goes first, since its input is likeliest to kill others too. */
async function candidatesFor(
  engine: Engine,
  suspects: readonly Suspect[],
  format: InputSource['format'],
): Promise<Candidate[]> {
  const wrong = suspects.filter(({ killer }) => killer).sort((a, b) => b.inputsPassed - a.inputsPassed);
  const candidates: Candidate[] = [];
  for (const suspect of wrong) {
    if (!suspect.killer || candidates.some(({ killed }) => killed.includes(suspect))) continue;
    const shrunk = await candidateOf(
      engine,
      await shrunkKiller(engine, suspect, suspect.killer, format),
      wrong,
    );
    const candidate = shrunk.killed.includes(suspect)
      ? shrunk
      : await candidateOf(engine, suspect.killer.input, wrong);
    if (candidate.killed.length > 0) candidates.push(candidate);
  }
  return candidates;
}

/** The shrinker is given the mutant's cutoff as its time limit, since a smaller input may send it into a loop. */
async function shrunkKiller(
  engine: Engine,
  { original, mutant }: Suspect,
  { input, draw, cutoffMs }: NonNullable<Suspect['killer']>,
  format: InputSource['format'],
): Promise<Buffer> {
  const { problem } = engine;
  const hurried = engineFor(engine, problem, { limits: { cpuMs: cutoffMs }, debug: false });
  const solution = { ...original.solution, source: mutant.source(), isReference: false };
  const against = problem.interactor ? undefined : (problem.reference ?? original.solution);
  const target = { solution, against, seed: 1, passed: new Set<string>() };
  const failure = await hurried.once((job) => failureOn(hurried, job, target, input));
  return failure
    ? (
        await shrink(
          hurried,
          { format, sizes: { min: problem.sizes.min, max: problem.sizes.stressMax } },
          { failure, draw, target },
          SHRINK_TIME_MS,
        )
      ).failure.input
    : input;
}

/** An input that an accepted solution fails kills nothing: saving it would break the problem. */
async function candidateOf(engine: Engine, input: Buffer, suspects: readonly Suspect[]): Promise<Candidate> {
  const killed: Suspect[] = [];
  let answer: Case['answer'];
  for (const original of new Set(suspects.map((suspect) => suspect.original))) {
    const baseline = await engine.once((job) => baselineOn(engine, job, original, input));
    if (!baseline) return { input, answer, killed: [] };
    answer = baseline.testCase.answer;
    await engine.each({
      items: suspects.filter((suspect) => suspect.original === original),
      work: (suspect, job) => fails(engine, job, suspect, baseline),
      take: (hasFailed, suspect) => void (hasFailed && killed.push(suspect)),
    });
  }
  return { input, answer, killed };
}

/** Greedy set cover: the candidate that kills most of those still alive, again and again. */
function withoutRedundant(candidates: readonly Candidate[]): Candidate[] {
  const [best] = candidates.toSorted(
    (a, b) => b.killed.length - a.killed.length || a.input.length - b.input.length,
  );
  if (!best?.killed.length) return [];
  const rest = candidates.map((one) => ({
    ...one,
    killed: one.killed.filter((suspect) => !best.killed.includes(suspect)),
  }));
  return [best, ...withoutRedundant(rest)];
}
