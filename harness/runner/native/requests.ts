import { type Data, sizeOf } from '../../model/data.ts';
import { JudgeError } from '../../model/errors.ts';
import { MIB } from '../../model/units.ts';
import { cleanEnvironment } from '../environment.ts';
import type { Command, InteractionRequest, RunRequest } from '../runner.ts';

/** The mounts that an isolated command sees, as fields of an order. */
export type ViewOf = (command: Command) => readonly string[];

/** Room in the scratch folder, beside the files that a request puts there or collects. */
export const SCRATCH_BYTES = 64 * MIB;

const RECORD_CODES = { none: 0, brief: 1, all: 2 } as const;
const EMPTY = Buffer.alloc(0);

export const CANCEL: Buffer = header([0, 0, 0, 0, 0]);

export function encodeRun(request: RunRequest, viewOf: ViewOf): Buffer {
  const { order, inline } = encodeOrder(request, viewOf);
  return Buffer.concat([header([order.length, 0, 0, 0, 0]), order, ...inline]);
}

export function encodeInteraction(request: InteractionRequest, viewOf: ViewOf): Buffer {
  const [solution, interactor] = [request.solution, request.interactor].map((side) =>
    encodeOrder({ ...side, stdin: undefined }, viewOf),
  );
  const [accepting, alsoAccepting = accepting] = request.acceptingExitCodes;
  return Buffer.concat([
    header([
      solution.order.length,
      interactor.order.length,
      RECORD_CODES[request.record],
      accepting,
      alsoAccepting,
    ]),
    solution.order,
    interactor.order,
    ...solution.inline,
    ...interactor.inline,
  ]);
}

/** `struct request` in main.c. */
function header(fields: readonly number[]): Buffer {
  return Buffer.from(Uint32Array.from(fields).buffer);
}

/** The fields that order.c parses. */
function encodeOrder(request: RunRequest, viewOf: ViewOf): { order: Buffer; inline: Buffer[] } {
  const { command, limits, stdin = EMPTY, collect = [] } = request;
  const files = Object.entries(request.files ?? {});
  const fileBytes = files.reduce((sum, [, data]) => sum + sizeOf(data), 0);
  const scratchBytes =
    SCRATCH_BYTES + fileBytes + (collect.length > 0 || command.writable ? limits.outputBytes : 0);
  const numbers = [
    limits.cpuMs * 1000,
    limits.wallMs * 1000,
    limits.memoryKiB,
    limits.outputBytes,
    scratchBytes,
  ];
  const fields = [
    ...command.argv.map((argument) => `a${argument}`),
    ...Object.entries(cleanEnvironment(command)).map(([name, value]) => `e${name}=${value}`),
    ...viewOf(command),
    `l${numbers.map(Math.ceil).join(' ')}`,
    `i${sourceOf(stdin)}`,
    ...files.flatMap(([name, data]) => [`f${name}`, `s${sourceOf(data)}`]),
    ...collect.map((name) => `c${name}`),
  ];
  // A zero byte would end its field early, and the rest could ask for a mount.
  if (fields.some((field) => field.includes('\0'))) throw new JudgeError('a command holds a zero byte');
  const inline = [stdin, ...files.map(([, data]) => data)].filter((data) => Buffer.isBuffer(data));
  return { order: Buffer.from(`${fields.join('\0')}\0`), inline };
}

function sourceOf(data: Data): string {
  return Buffer.isBuffer(data) ? `=${data.length}` : `@${data.path}`;
}
