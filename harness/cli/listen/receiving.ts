import { once } from 'node:events';
import { messageOf } from '../../model/errors.ts';
import { showImported } from '../../report/terminal/import-view.ts';
import { type Delivery, readDelivery, receiveProblem } from '../../workflows/import/receive.ts';
import { openWorkspace, requireWritableRoot } from '../../workspace/workspace.ts';
import type { Context } from '../subcommand.ts';
import { listen } from './server.ts';

/** The extension sends to all of these. The one that cph uses comes last. */
const PORTS = [10043, 10045, 10042, 6174, 4244, 1327, 27121];

/** Problems are stored one at a time, in the order in which they came. */
export async function receiveUntilStopped(
  { root, port }: { readonly root?: string; readonly port?: number },
  { cwd, screen, signal, commandLine }: Context,
): Promise<void> {
  requireWritableRoot(openWorkspace({ cwd, root }), 'problems');
  let batch = { id: '', count: 0 };
  let queue = Promise.resolve();

  async function store(delivery: Delivery): Promise<void> {
    const { id = '', size = 1 } = delivery.batch ?? {};
    batch = { id, count: id === batch.id ? batch.count + 1 : 1 };
    try {
      const problem = await receiveProblem(delivery, { cwd, root });
      showImported(screen, problem, size > 1 ? ` (${batch.count} of ${size})` : '');
      if (size === 1 || batch.count === size)
        screen.print(`Start:  ${commandLine('new', problem.id, 'mine.cpp')}`);
    } catch (error) {
      screen.notice(`${delivery.id} was not stored. ${messageOf(error)}`);
    }
  }

  const listening = await listen(port === undefined ? PORTS : [port], {
    take(body) {
      const delivery = readDelivery(body);
      queue = queue.then(() => store(delivery));
    },
    onRefusal: (reason) => screen.notice(`Refused a request: ${reason}`),
  });
  screen.print(`Listening on http://127.0.0.1:${listening.port} for Competitive Companion. Ctrl-C stops.`);
  if (!signal.aborted) await once(signal, 'abort');
  listening.server.close();
  listening.server.closeAllConnections();
  await queue;
}
