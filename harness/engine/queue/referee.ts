import { anySignal } from '../pool/schedule.ts';
import type { QueueWorker } from './protocol.ts';
import type { TaskQueue } from './task-queue.ts';

/** The one worker that decides all near misses: the fastest of those seen when the first comes up. */
export interface Referee extends Pick<TaskQueue, 'recheck' | 'close'> {
  note(worker: QueueWorker): void;
  /** How many times as long as the referee this worker needs. */
  slownessOf(worker: QueueWorker): number;
  /**
   * Calls `send` with the referee's queue. If the referee dies, another is appointed, and with none left `send` gets
   * no queue. Undefined if `ranBy` is the referee, whose result stands.
   */
  decide<Result>(
    ranBy: QueueWorker,
    signal: AbortSignal,
    send: (queue: TaskQueue | undefined, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined>;
}

interface Appointment {
  readonly worker: QueueWorker;
  readonly queue: TaskQueue;
  readonly dismissal: AbortController;
  absences: number;
}

/** After a restart of Redis a worker takes a moment to come back. */
const MOST_ABSENCES = 2;

export function createReferee(openQueue: (worker: QueueWorker) => TaskQueue): Referee {
  const candidates = new Map<string, QueueWorker>();
  const queues: TaskQueue[] = [];
  let current: Appointment | undefined;

  function best(): QueueWorker | undefined {
    return current?.worker ?? [...candidates.values()].sort((a, b) => a.speedTestMs - b.speedTestMs)[0];
  }

  function appointed(): Appointment | undefined {
    const worker = best();
    if (!current && worker) {
      current = { worker, queue: openQueue(worker), dismissal: new AbortController(), absences: 0 };
      queues.push(current.queue);
    }
    return current;
  }

  async function dismissIfGone(appointment: Appointment): Promise<void> {
    appointment.absences = (await appointment.queue.workerCount()) > 0 ? 0 : appointment.absences + 1;
    if (appointment.absences < MOST_ABSENCES || current !== appointment) return;
    candidates.delete(appointment.worker.id);
    current = undefined;
    appointment.dismissal.abort();
  }

  return {
    note: (worker) => void candidates.set(worker.id, worker),
    slownessOf: (worker) => worker.speedTestMs / (best() ?? worker).speedTestMs,
    async decide(ranBy, signal, send) {
      for (let referee = appointed(); referee; referee = appointed()) {
        if (referee.worker.id === ranBy.id) return undefined;
        try {
          return await send(referee.queue, anySignal(signal, referee.dismissal.signal));
        } catch (error) {
          if (signal.aborted || !referee.dismissal.signal.aborted) throw error;
        }
      }
      return send(undefined, signal);
    },
    recheck() {
      current?.queue.recheck();
      if (current) dismissIfGone(current).catch(() => {});
    },
    async close() {
      await Promise.all(queues.map((queue) => queue.close()));
    },
  };
}
