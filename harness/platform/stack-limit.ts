import { readFileSync } from 'node:fs';

/** Windows takes the stack's size from the program's file, and node.exe asks for this much. */
const NODE_ON_WINDOWS_KIB = 8192;

let knownKiB: number | undefined;

/** The most stack that a Node which we start can have: the hard limit, which is just under 64 MiB on macOS. */
export function largestStackKiB(): number {
  knownKiB ??=
    process.platform === 'win32' ? NODE_ON_WINDOWS_KIB : Number(hardLimitBytes()) / 1024 || Infinity;
  return knownKiB;
}

/** A number, or `unlimited`. Node's own report has it too, but takes some milliseconds to make. */
function hardLimitBytes(): unknown {
  if (process.platform === 'linux')
    return /^Max stack size +\S+ +(\S+)/m.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1];
  const report = process.report.getReport() as { userLimits: { stack_size_bytes: { hard: unknown } } };
  return report.userLimits.stack_size_bytes.hard;
}
