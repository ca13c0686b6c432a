// Preloaded into Node programs by the portable runner, which has no other way to learn their figures.
const { readFileSync, writeFileSync } = require('node:fs');

const reportPath = process.env.JUDGE_USAGE_FILE;

/** On Linux, maxRSS starts from the peak of the process that forked this one; VmHWM does not. */
function peakKiB() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'latin1'))?.[1]);
}

function report() {
  const { user, system } = process.cpuUsage();
  if (reportPath)
    writeFileSync(reportPath, JSON.stringify({ cpuMs: (user + system) / 1000, memoryKiB: peakKiB() }));
}

// The program's own exit handlers may do its real work, so the report comes after them as well.
const emit = process.emit;
process.emit = function (/** @type {[string, ...unknown[]]} */ ...event) {
  const result = Reflect.apply(emit, this, event);
  if (event[0] === 'exit') report();
  return result;
};
