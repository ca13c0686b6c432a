import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FormatReport } from '../contracts/format-report.ts';
import { parseFormat } from '../input-format/description/parse.ts';
import type { InputFormat } from '../input-format/format.ts';
import { generateInput } from '../input-format/generate/generate.ts';
import { sizesOf } from '../input-format/generate/sizes.ts';
import { validateInput } from '../input-format/validate/validate.ts';
import { UsageError } from '../model/errors.ts';
import { type Figure, folderIn, JUDGE, run } from './measuring.ts';

const GENERATED_INPUTS = 20;

/**
 * `data`, or its folder inputs/, holds samples/ and statements/, each with a folder for each problem. The first kind
 * has sample-*.in and secret-*.in. The second has sample-*.in, statement.md and the jury's verifier.cpp.
 */
export function drafts(scratch: string, data?: string): Figure[] {
  const root = data && [data, join(data, 'inputs')].find((folder) => existsSync(join(folder, 'statements')));
  if (!root) return [];
  const fromSamples = problemsIn(join(root, 'samples')).map((folder) => {
    const { format, seconds } = drafted(scratch, folder);
    const secrets = filesOf(folder, /^secret.*\.in$/).map(([, text]) => text);
    const accepts = (text: string): boolean => format !== undefined && !validateInput(format, text);
    return { folder, seconds, isGood: secrets.every(accepts) && !damaged(secrets[0]).some(accepts) };
  });
  // Precompiled, it builds the verifiers several times sooner.
  run(scratch, ['g++', '-x', 'c++-header', join(root, 'statements/testlib.h'), '-o', 'testlib.h.gch']);
  const fromStatements = problemsIn(join(root, 'statements')).map((folder) => {
    const { format } = drafted(scratch, folder);
    return { folder, isGood: format !== undefined && juryAccepts(scratch, folder, format) };
  });
  const share = (work: string, all: readonly { isGood: boolean }[], atLeast: number): Figure => ({
    work,
    measured: all.filter(({ isGood }) => isGood).length,
    baseline: all.length,
    unit: 'problems',
    atLeast,
  });
  const slowest = Math.max(...fromSamples.map(({ seconds }) => seconds));
  return [
    share(
      'drafts from samples that accept every secret input and refuse damaged ones / all',
      fromSamples,
      0.8,
    ),
    { work: 'the slowest of those drafts / 2 s', measured: slowest, baseline: 2, unit: 's', atMost: 1 },
    share(
      `drafts from statements whose ${GENERATED_INPUTS} inputs the jury accepts / all`,
      fromStatements,
      0.6,
    ),
  ];
}

/** The whole command, in a folder that has only the samples and the statement. */
function drafted(scratch: string, folder: string): { format?: InputFormat; seconds: number } {
  const cwd = folderIn(scratch, Object.fromEntries(filesOf(folder, /^(sample.*\.in|statement\.md)$/)));
  const startMs = performance.now();
  const json = run(cwd, [process.execPath, JUDGE, 'format', '.', '--json'], { status: [0, 2] });
  const report: Partial<FormatReport> = JSON.parse(json);
  const { format, constraints = [] } = report;
  return {
    format: format ? parseFormat({ format, constraints }) : undefined,
    seconds: (performance.now() - startMs) / 1000,
  };
}

/** Its last line gone, and a line too many. */
function damaged(input: string): string[] {
  return [input.trimEnd().replace(/.*$/, ''), `${input.trimEnd()}\n7 x 7\n`];
}

/** The sizes rise by equal factors from the least to the largest. */
function juryAccepts(scratch: string, folder: string, format: InputFormat): boolean {
  const verifier = join(scratch, 'verifier');
  run(folder, ['g++', `-I${scratch}`, '-I..', 'verifier.cpp', '-o', verifier]);
  try {
    const { min, max } = sizesOf(format);
    return Array.from({ length: GENERATED_INPUTS }, (_, seed) => seed).every((seed) => {
      const size = Math.max(min, Math.round(max ** (seed / (GENERATED_INPUTS - 1))));
      const input = generateInput(format, { seed, size });
      return (
        spawnSync('bash', ['-c', 'ulimit -s hard; exec "$0"', verifier], { input, timeout: 60_000 })
          .status === 0
      );
    });
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

function problemsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(folder, entry.name) : [],
  );
}

function filesOf(folder: string, pattern: RegExp): [name: string, text: string][] {
  return readdirSync(folder).flatMap((name) =>
    pattern.test(name) ? [[name, readFileSync(join(folder, name), 'utf8')]] : [],
  );
}
