import { tmpdir } from 'node:os';
import { execa } from 'execa';
import { JudgeError } from '../../model/errors.ts';

export interface Reply {
  readonly json: unknown;
  readonly bytes: Buffer;
}

/** One supervisor process, and the framing of what it sends. */
export interface Connection {
  readonly pid: number;
  isAlive(): boolean;
  send(request: Buffer): void;
  receive(): Promise<Reply>;
  close(): Promise<void>;
}

const HEADER_BYTES = 8;

export function connect(binary: string, isolated: boolean): Connection {
  // Detached, so that Ctrl-C reaches the harness alone. The supervisor goes when its stdin ends.
  const child = execa(binary, isolated ? ['isolated'] : [], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: { TMPDIR: tmpdir() },
    extendEnv: false,
    buffer: false,
    detached: true,
    cleanup: false,
    reject: false,
  });
  let received: Buffer = Buffer.alloc(0);
  let waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;
  let death: JudgeError | undefined;

  const deliver = (): void => {
    if (!waiting) return;
    const { resolve, reject } = waiting;
    const frame = splitFrame(received);
    if (!frame && !death) return;
    waiting = undefined;
    if (frame) received = frame.rest;
    if (frame) resolve(frame.reply);
    else reject(death as JudgeError);
  };
  child.stdout?.on('data', (chunk: Buffer) => {
    received = received.length === 0 ? chunk : Buffer.concat([received, chunk]);
    deliver();
  });
  const ended = child.then((result) => {
    death = new JudgeError(
      `the supervisor died (${result.signal ?? result.code ?? `exit code ${result.exitCode}`})`,
    );
    deliver();
  });

  return {
    pid: child.pid ?? 0,
    isAlive: () => death === undefined,
    send: (request) => child.stdin?.write(request),
    receive: () =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        deliver();
      }),
    close() {
      child.stdin?.end();
      return ended;
    },
  };
}

function splitFrame(received: Buffer): { reply: Reply; rest: Buffer } | undefined {
  if (received.length < HEADER_BYTES) return undefined;
  const jsonEnd = HEADER_BYTES + received.readUInt32LE(0);
  const end = jsonEnd + received.readUInt32LE(4);
  if (received.length < end) return undefined;
  const json: unknown = JSON.parse(received.toString('latin1', HEADER_BYTES, jsonEnd));
  return { reply: { json, bytes: received.subarray(jsonEnd, end) }, rest: received.subarray(end) };
}
