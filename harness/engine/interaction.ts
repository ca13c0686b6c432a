import { PROTOCOLS } from '../checkers/protocols/index.ts';
import type { Check } from '../model/check.ts';
import { decideVerdict } from '../model/decide.ts';
import type { ProblemProgram } from '../model/problem.ts';
import type { InteractionRequest } from '../runner/runner.ts';
import type { Attempt, Task } from './attempt.ts';
import { checkOutput, standardOf } from './check.ts';
import { retained } from './clean-data.ts';
import { EMPTY, evidenceOf, solutionRequest } from './execute.ts';
import type { Job } from './job.ts';
import { requestFor } from './problem-programs.ts';

interface Conversation extends Attempt {
  readonly abandoned: boolean;
  /** The solution ran out of wall time, much of which went on the interactor's work. */
  readonly wasKeptWaiting: boolean;
  readonly isInteractorStopped: boolean;
}

/**
 * Recording a dialogue doubles the cost of each exchange. So a long one starts again on plain pipes, and is
 * recorded in a third run only if it fails. The verdict and the figures are then those of the plain run.
 */
export async function interact(job: Job, interactor: ProblemProgram, task: Task): Promise<Attempt> {
  const brief = await conversePatiently(job, interactor, task, 'brief');
  if (!brief.abandoned) return brief;
  const plain = await conversePatiently(job, interactor, task, 'none');
  if (plain.verdict === 'AC') return plain;
  const recorded = await conversePatiently(job, interactor, task, 'all');
  const isSameFailure =
    recorded.verdict === plain.verdict && (plain.verdict === 'TLE' || recorded.message === plain.message);
  return isSameFailure ? { ...plain, dialogue: recorded.dialogue } : plain;
}

/** A slow interactor is not the solution's fault. Waiting longer from the start would make every deadlock slow. */
async function conversePatiently(
  job: Job,
  interactor: ProblemProgram,
  task: Task,
  record: InteractionRequest['record'],
): Promise<Conversation> {
  const first = await converse(job, interactor, task, record, 0);
  if (!first.wasKeptWaiting || first.isInteractorStopped) return first;
  const second = await converse(job, interactor, task, record, job.settings.programTimeoutMs);
  return second.isInteractorStopped ? first : second;
}

async function converse(
  job: Job,
  interactor: ProblemProgram,
  { program, testCase, input, answer = EMPTY, limits }: Task,
  record: InteractionRequest['record'],
  extraWallMs: number,
): Promise<Conversation> {
  const protocol = PROTOCOLS[interactor.protocol];
  const standard = standardOf(job, testCase, input, answer);
  const usual = solutionRequest(program, limits);
  const solution = { ...usual, limits: { ...usual.limits, wallMs: usual.limits.wallMs + extraWallMs } };
  const request = await requestFor(job, interactor, protocol.interactor(standard));
  // The interactor outwaits the solution, so that a deadlock is the solution's TLE.
  const wallMs = solution.limits.wallMs + job.settings.programTimeoutMs;
  const { acceptingExitCodes } = protocol;
  const interaction = await job.runner.interact(
    {
      solution,
      interactor: { ...request, limits: { ...request.limits, wallMs } },
      acceptingExitCodes,
      record,
    },
    job.signal,
  );
  job.signal.throwIfAborted();

  const { endedFirst, dialogue, abandoned } = interaction;
  const evidence = { ...evidenceOf(program, interaction.solution, limits), endedFirst };
  const isSound = decideVerdict({ ...evidence, check: { verdict: 'AC' } }).verdict === 'AC';
  let check: Check | undefined = protocol.read(interaction.interactor, standard.scale, 'interactor');
  // Many interactors crash at an early end of their input. After a failed solution, the fault is still its own.
  if (check.verdict === 'JE' && endedFirst === 'solution' && !isSound && !interaction.interactor.stoppedFor)
    check = undefined;
  if (
    check?.verdict === 'AC' &&
    isSound &&
    protocol.interactorOutput &&
    job.problem.checker.kind === 'programs'
  ) {
    const left = retained(job, interaction.interactor.collected.get(protocol.interactorOutput) ?? EMPTY);
    check = { ...check, ...(await checkOutput(job, standard, left)) };
  }
  return {
    ...evidence,
    check,
    ...decideVerdict({ ...evidence, check }),
    output: EMPTY,
    dialogue,
    abandoned,
    wasKeptWaiting:
      interaction.solution.stoppedFor === 'wall' &&
      (interaction.interactor.cpuMs ?? 0) > solution.limits.wallMs / 3,
    isInteractorStopped: Boolean(interaction.interactor.stoppedFor),
  };
}
