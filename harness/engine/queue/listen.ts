import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { TaskOutcome } from '../marking/task.ts';
import { MissingBlob } from './blobs.ts';
import { ownQueue, type QueuedTask, type QueueReply, type QueueWorker, SHARED_QUEUE } from './protocol.ts';

/** A dead worker's task goes to another once its lock has run out. A live worker renews the lock twice in that time. */
const LOCK_MS = 8000;
const STALLED_CHECK_MS = 2000;
const MOST_DEAD_WORKERS = 10;

/** Takes up to `concurrency` tasks at once, from the shared queue and from the worker's own. */
export async function listenForTasks(
  connection: Redis,
  worker: QueueWorker,
  concurrency: number,
  perform: (task: QueuedTask) => Promise<TaskOutcome>,
): Promise<{ close(): Promise<unknown> }> {
  async function reply({ data }: { readonly data: QueuedTask }): Promise<QueueReply> {
    try {
      return { kind: 'done', worker, outcome: await perform(data) };
    } catch (error) {
      if (error instanceof MissingBlob) return { kind: 'needs-blob', blob: error.blob };
      throw error;
    }
  }
  const options = {
    connection,
    lockDuration: LOCK_MS,
    stalledInterval: STALLED_CHECK_MS,
    maxStalledCount: MOST_DEAD_WORKERS,
    runRetryDelay: 500,
  };
  const listeners = [
    new Worker(SHARED_QUEUE, reply, { ...options, concurrency }),
    new Worker(ownQueue(worker.id), reply, { ...options, concurrency: 1 }),
  ];
  // They report each failed attempt to reconnect, and the connection has said so already.
  for (const listener of listeners) listener.on('error', () => {});
  await Promise.all(listeners.map((listener) => listener.waitUntilReady()));
  return { close: () => Promise.allSettled(listeners.map((listener) => listener.close())) };
}
