import { programFailure } from '../../checkers/protocols/protocol.ts';
import type { Data } from '../../model/data.ts';
import { JudgeError } from '../../model/errors.ts';
import { readAll } from '../../platform/data.ts';
import type { Runner, RunRequest } from '../../runner/runner.ts';

const RESULT_FILE = 'result.json';
const CALLER = `
const fs = require('node:fs');
const [entry, ...files] = process.argv.slice(1);
const result = require(entry).default.call(...files.map((file) => fs.readFileSync(file, 'utf8')));
fs.writeFileSync('${RESULT_FILE}', JSON.stringify([result]));`;

/** Calls a kit checker in a sandboxed process in place of a thread. `request` runs its built module with Node. */
export async function callIsolatedChecker(
  runner: Runner,
  { command, limits }: RunRequest,
  texts: readonly Data[],
  signal: AbortSignal,
): Promise<unknown> {
  const files = Object.fromEntries(texts.map((text, place) => [`text-${place}`, text]));
  const argv = [
    ...command.argv.slice(0, -1),
    '--eval',
    CALLER,
    ...command.argv.slice(-1),
    ...Object.keys(files),
  ];
  const execution = await runner.run(
    { command: { ...command, argv }, limits, files, collect: [RESULT_FILE] },
    signal,
  );
  signal.throwIfAborted();
  const result = execution.collected.get(RESULT_FILE);
  if (execution.exitCode !== 0 || !result) throw new JudgeError(programFailure(execution, 'checker').message);
  return JSON.parse(readAll(result).toString())[0];
}
