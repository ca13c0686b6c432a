import { constants } from 'node:os';
import type { Data } from '../../model/data.ts';
import type { Execution, StopReason } from '../../model/execution.ts';
import type { Interaction, RunRequest } from '../runner.ts';
import { STDERR_GAP } from '../stderr.ts';
import type { Reply } from './connection.ts';

/** As reply.c writes them. */
interface Output {
  readonly size: number;
  readonly fd?: number;
}

interface Side {
  readonly exitCode: number;
  readonly signal: number;
  readonly stop: number;
  readonly cpuUs: number;
  readonly wallUs: number;
  readonly memoryKiB: number;
  readonly stackKiB: number;
  readonly filledScratch: number;
  readonly stderrSize: number;
  readonly stderrCutAt: number;
  readonly outputs: readonly [Output, ...(Output | null)[]];
}

interface Facts {
  readonly endedFirst: number;
  readonly abandoned: number;
  readonly sides: readonly Side[];
  readonly turns: readonly { readonly speaker: number; readonly size: number; readonly isCut: number }[];
}

const STOP_REASONS: readonly (StopReason | null)[] = [
  null,
  'cpu',
  'wall',
  'memory',
  'output',
  'processes',
  'cancelled',
];
const SPEAKERS = ['solution', 'interactor'] as const;

/** The supervisor's own words, if it could not do what was asked. */
export function failureIn(reply: Reply): string | undefined {
  return (reply.json as { failed?: boolean }).failed ? reply.bytes.toString() : undefined;
}

export function decodeRun(reply: Reply, request: RunRequest, pid: number): Execution {
  return decodeSide((reply.json as Facts).sides[0], request, byteTaker(reply), pid);
}

export function decodeInteraction(reply: Reply, requests: readonly RunRequest[], pid: number): Interaction {
  const facts = reply.json as Facts;
  const take = byteTaker(reply);
  const [solution, interactor] = facts.sides.map((side, index) =>
    decodeSide(side, requests[index], take, pid),
  );
  const dialogue = facts.turns.map(({ speaker, size, isCut }) => ({
    from: SPEAKERS[speaker],
    text: `${isCut ? '…' : ''}${take(size)}`,
  }));
  return {
    solution,
    interactor,
    dialogue,
    endedFirst: SPEAKERS[facts.endedFirst],
    abandoned: facts.abandoned === 1,
  };
}

function decodeSide(side: Side, request: RunRequest, take: (size: number) => Buffer, pid: number): Execution {
  const dataOf = ({ size, fd }: Output): Data =>
    fd === undefined ? take(size) : { path: `/proc/${pid}/fd/${fd}`, size };
  const stderrStart = side.stderrCutAt > 0 ? `${take(side.stderrCutAt)}${STDERR_GAP}` : '';
  const stderr = `${stderrStart}${take(side.stderrSize - side.stderrCutAt)}`;
  const stdout = dataOf(side.outputs[0]);
  const collected = new Map<string, Data>();
  request.collect?.forEach((name, index) => {
    const output = side.outputs[index + 1];
    if (output) collected.set(name, dataOf(output));
  });
  return {
    exitCode: side.signal === 0 ? side.exitCode : null,
    signal: side.signal === 0 ? null : signalName(side.signal),
    stoppedFor: STOP_REASONS[side.stop],
    cpuMs: side.cpuUs / 1000,
    wallMs: side.wallUs / 1000,
    memoryKiB: side.memoryKiB,
    stackKiB: side.stackKiB || null,
    filledScratch: side.filledScratch === 1,
    stdout,
    stderr,
    collected,
  };
}

function byteTaker({ bytes }: Reply): (size: number) => Buffer {
  let offset = 0;
  return (size) => {
    offset += size;
    return bytes.subarray(offset - size, offset);
  };
}

function signalName(signal: number): string {
  return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`;
}
