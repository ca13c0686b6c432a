// Runs the program named by the first argument on each input of a batch, loading it anew in this one process.
// batch.ts defines the batch on stdin and the answers on stdout.
const fs = require('node:fs');
const Module = require('node:module');
const { Readable } = require('node:stream');
const { pathToFileURL } = require('node:url');

const EXITED = new Error('the program called process.exit');
const [entry] = process.argv.splice(2, 1);
const exit = process.exit.bind(process);
const batch = fs.readFileSync(0);
const answers = fs.openSync('/dev/stdout', 'a');
const ownGlobals = new Set(Object.keys(globalThis));
let offset = 0;
let hasEnded = true;

process.argv[1] = entry;
reopen(1, 'a+');
process.exit = (code) => {
  end(code);
  throw EXITED;
};
process.on('uncaughtException', (error) => error === EXITED || exit(1));
// The event loop is empty: in an ordinary run, the process would end here.
process.on('beforeExit', () => {
  end();
  if (offset < batch.length) setImmediate(runNext);
});

function runNext() {
  const start = batch.indexOf('\n', offset) + 1;
  offset = start + Number(batch.toString('latin1', offset, start));
  giveInput(batch.subarray(start, offset));
  fs.ftruncateSync(1);
  for (const name of Object.keys(globalThis))
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  hasEnded = false;
  delete require.cache[entry];
  if (entry.endsWith('.mjs')) import(`${pathToFileURL(entry)}?${offset}`);
  else Module.runMain(entry);
}

/** @param {Buffer} input */
function giveInput(input) {
  fs.writeFileSync('.stream-0', input);
  reopen(0, 'r');
  /** @type {Readable | undefined} */
  let stream;
  const get = () => {
    stream ??= Object.assign(Readable.from([Buffer.from(input)], { objectMode: false }), { fd: 0 });
    return stream;
  };
  Object.defineProperty(process, 'stdin', { configurable: true, get });
}

/**
 * A file that is opened gets the lowest free descriptor, which is the one just closed.
 * @param {number} descriptor
 * @param {string} mode
 */
function reopen(descriptor, mode) {
  fs.closeSync(descriptor);
  if (fs.openSync(`.stream-${descriptor}`, mode) !== descriptor) exit(1);
}

/** @param {number | string | null} [code] */
function end(code) {
  if (hasEnded) return;
  hasEnded = true;
  process.emit('exit', 0);
  process.removeAllListeners('exit');
  if (Number(code ?? process.exitCode ?? 0) !== 0) exit(1);
  const output = fs.readFileSync('.stream-1');
  fs.writeSync(answers, Buffer.concat([Buffer.from(`${output.length}\n`), output]));
}
