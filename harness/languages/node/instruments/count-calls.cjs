// Loaded before a solution. When that ends, it writes V8's exact call counts to the record: a line of JSON,
// [[name, offset, calls], ...], for the functions of the built script. Each worker thread adds a line of its own.
const { openSync, writeSync } = require('node:fs');
const { Session } = require('node:inspector');
const { basename } = require('node:path');

const record = openSync(String(process.env.JUDGE_RECORD), 'a');
const script = process.env.JUDGE_SCRIPT;
const session = new Session();
session.connect();
session.post('Profiler.enable');
// Without `detailed`, V8 keeps its counts exact by optimising nothing.
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

function writeCounts() {
  session.post('Profiler.takePreciseCoverage', (_, { result }) => {
    const counts = result
      .filter(({ url }) => basename(url) === script)
      .flatMap(({ functions }) => functions)
      .map(({ functionName, ranges: [whole] }) => [functionName, whole.startOffset, whole.count]);
    writeSync(record, `${JSON.stringify(counts)}\n`);
  });
}

// The counts are taken after the solution's own exit listeners, which may call its functions.
process.emit = new Proxy(process.emit, {
  apply(emit, receiver, args) {
    const result = Reflect.apply(emit, receiver, args);
    if (args[0] === 'exit') writeCounts();
    return result;
  },
});
