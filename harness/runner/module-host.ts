import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Data } from '../model/data.ts';
import { codeOf, JudgeError, messageOf } from '../model/errors.ts';
import { formatMs } from '../model/units.ts';
import { packageRoot } from '../platform/locations.ts';

/** A kit program, loaded once in a thread of its own so that one that hangs can be ended. */
export interface ModuleHost {
  /** Data reaches the program as text. Rejects with a JudgeError if the program throws, exits or hangs. */
  call(args: readonly (number | Data)[]): Promise<unknown>;
  close(): Promise<void>;
}

export interface HostedModule {
  readonly entry: string;
  readonly role: 'validator' | 'generator' | 'checker';
  /** Its source file, as messages name it. */
  readonly name: string;
  readonly timeoutMs: number;
}

export function hostModule({ entry, role, name, timeoutMs }: HostedModule, signal: AbortSignal): ModuleHost {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function start(): Worker {
    const started = new Worker(join(packageRoot, 'harness/runner/module-worker.cjs'), {
      workerData: { entry, role },
      execArgv: [],
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: 1024, stackSizeMb: 64 },
    });
    // What the program prints must not reach the judge's own output.
    started.stdout.resume();
    started.stderr.resume();
    const forget = (): void => {
      if (worker === started) worker = undefined;
    };
    return started.on('error', forget).on('exit', forget);
  }

  async function callNow(args: readonly (number | Data)[]): Promise<unknown> {
    signal.throwIfAborted();
    worker ??= start();
    const called = worker;
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(`it did not finish in ${formatMs(timeoutMs)}`), timeoutMs);
    const onEnd = (): void => giveUp.abort('it exited');
    called.once('exit', onEnd);
    signal.addEventListener('abort', onEnd);
    try {
      // A copy, since a small Buffer is a view of a pool that would be sent whole.
      called.postMessage(
        args.map((argument) => (Buffer.isBuffer(argument) ? new Uint8Array(argument) : argument)),
      );
      return (await once(called, 'message', { signal: giveUp.signal }))[0];
    } catch (error) {
      // A thread that throws also exits, sometimes in the same tick. What it threw says more.
      const hasGivenUp = giveUp.signal.aborted && codeOf(error) === 'ABORT_ERR';
      const reason = hasGivenUp ? giveUp.signal.reason : explain(error, name);
      await close();
      throw new JudgeError(`${name} failed: ${reason}`);
    } finally {
      clearTimeout(timer);
      called.off('exit', onEnd);
      signal.removeEventListener('abort', onEnd);
    }
  }

  async function close(): Promise<void> {
    const closing = worker;
    worker = undefined;
    await closing?.terminate();
  }

  return {
    call(args) {
      const result = queue.then(() => callNow(args));
      queue = result.catch(() => undefined);
      return result;
    },
    close,
  };
}

/** The error, with its line if the stack passes through the program's own file. */
function explain(error: unknown, name: string): string {
  const frames = (error instanceof Error && error.stack) || '';
  const line = frames.split(`${name}:`)[1]?.match(/^\d+/)?.[0];
  return `${messageOf(error)}${line ? ` (line ${line})` : ''}`;
}
