// The worker thread behind module-host.ts. It loads one kit program, and calls it once per message.
const { readFileSync, readlinkSync } = require('node:fs');
const { basename } = require('node:path');
const { parentPort, workerData } = require('node:worker_threads');

if (workerData.threadId) workerData.threadId[0] = Number(basename(readlinkSync('/proc/thread-self')));
process.setSourceMapsEnabled(true);
const program = require(workerData.entry).default;
if (program?.role !== workerData.role) {
  throw new Error(
    `it must say \`export default ${workerData.role}(…)\`, with ${workerData.role} from practice-judge/kit`,
  );
}

/** @param {number | Uint8Array | { path: string }} argument */
function decode(argument) {
  if (typeof argument === 'number') return argument;
  return new TextDecoder().decode('path' in argument ? readFileSync(argument.path) : argument);
}

parentPort?.on('message', (args) => parentPort?.postMessage(program.call(...args.map(decode))));
