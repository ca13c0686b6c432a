import { PROTOCOLS } from '../../checkers/protocols/index.ts';
import type { Check } from '../../model/check.ts';
import { decideVerdict } from '../../model/decide.ts';
import { BusyError } from '../../model/errors.ts';
import type { ProblemProgram } from '../../model/problem.ts';
import type { InteractionRequest } from '../../runner/runner.ts';
import type { Worker } from '../pool/worker.ts';
import { checkOutput } from './check.ts';
import { retained } from './clean-data.ts';
import { type CheckedRun, EMPTY, evidenceOf, type PreparedRequest, solutionRequest } from './execute.ts';
import { runRequestFor } from './problem-programs.ts';

interface DialogueRun extends CheckedRun {
  readonly abandoned: boolean;
  /** The solution ran out of wall time, much of which went on the interactor's work. */
  readonly wasKeptWaiting: boolean;
  readonly isInteractorStopped: boolean;
}

/**
 * Recording a dialogue doubles the cost of each exchange. So a long one starts again on plain pipes, and is
 * recorded in a third run only if it fails. The verdict and the figures are then those of the plain run.
 */
export async function interact(
  worker: Worker,
  interactor: ProblemProgram,
  request: PreparedRequest,
): Promise<CheckedRun> {
  if (request.keepsWhole) return runDialogueWithRetry(worker, interactor, request, 'all');
  const brief = await runDialogueWithRetry(worker, interactor, request, 'brief');
  if (!brief.abandoned) return brief;
  const plain = await runDialogueWithRetry(worker, interactor, request, 'none');
  if (plain.verdict === 'AC') return plain;
  const recorded = await runDialogueWithRetry(worker, interactor, request, 'all');
  const isSameFailure =
    recorded.verdict === plain.verdict && (plain.verdict === 'TLE' || recorded.message === plain.message);
  return isSameFailure ? { ...plain, dialogue: recorded.dialogue } : plain;
}

/**
 * A slow interactor is not the solution's fault, so a run that waited for one is repeated with more wall time.
 * Giving that time from the start would make every deadlock slow to find.
 */
async function runDialogueWithRetry(
  worker: Worker,
  interactor: ProblemProgram,
  request: PreparedRequest,
  record: InteractionRequest['record'],
): Promise<DialogueRun> {
  const first = await runDialogue(worker, interactor, request, record, 0);
  if (!first.wasKeptWaiting || first.isInteractorStopped) return first;
  const second = await runDialogue(worker, interactor, request, record, worker.shared.programTimeoutMs);
  return second.isInteractorStopped ? first : second;
}

async function runDialogue(
  worker: Worker,
  interactor: ProblemProgram,
  { program, checker, input, answer = EMPTY, limits, keepsWhole }: PreparedRequest,
  record: InteractionRequest['record'],
  extraWallMs: number,
): Promise<DialogueRun> {
  const protocol = PROTOCOLS[interactor.protocol];
  const usual = solutionRequest(program, limits);
  const solution = {
    ...usual,
    keepsWhole,
    limits: { ...usual.limits, wallMs: usual.limits.wallMs + extraWallMs },
  };
  const request = await runRequestFor(
    worker,
    interactor,
    protocol.interactor({ input, answer, args: checker.args }),
  );
  // The interactor outwaits the solution, so that a deadlock is the solution's TLE.
  const wallMs = solution.limits.wallMs + worker.shared.programTimeoutMs;
  const { acceptingExitCodes } = protocol;
  const interaction = await worker.runner.interact(
    {
      solution,
      interactor: { ...request, limits: { ...request.limits, wallMs } },
      acceptingExitCodes,
      record,
    },
    worker.signal,
  );
  worker.signal.throwIfAborted();

  if (interaction.interactor.stoppedFor === 'busy' && interaction.solution.stoppedFor !== 'busy')
    throw new BusyError();
  const { endedFirst, dialogue, abandoned } = interaction;
  const evidence = { ...evidenceOf(program, interaction.solution, limits), endedFirst };
  const endedWell = decideVerdict({ ...evidence, check: { verdict: 'AC' } }).verdict === 'AC';
  let check: Check | undefined = protocol.read(interaction.interactor, checker, 'interactor');
  // Many interactors crash at an early end of their input. After a failed solution, the fault is still its own.
  if (check.verdict === 'JE' && endedFirst === 'solution' && !endedWell && !interaction.interactor.stoppedFor)
    check = undefined;
  if (
    check?.verdict === 'AC' &&
    endedWell &&
    protocol.interactorOutput &&
    checker.checker.kind === 'programs'
  ) {
    const left = retained(worker, interaction.interactor.collected.get(protocol.interactorOutput) ?? EMPTY);
    check = { ...check, ...(await checkOutput(worker, { checker, input, answer }, left)) };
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
