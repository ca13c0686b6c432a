import { posix } from 'node:path';
import { JudgeError } from '../../../model/errors.ts';
import { readAll } from '../../../platform/data.ts';
import { BUILD_LIMITS } from '../../compiler.ts';
import type { InstrumentedBuild } from '../../language.ts';
import { toolchainAt } from '../../toolchains/search.ts';
import { linuxTool } from '../shared-library.ts';

/** What the debug information says of an address. */
export interface CodeLocation {
  /** Demangled, with its parameters. */
  readonly symbol: string;
  /** Undefined unless it is one of the user's sources. */
  readonly file: string | undefined;
  readonly line: number;
}

/** For each hexadecimal address: the function that it is in, then those that it was inlined into. */
export async function locate(
  build: InstrumentedBuild,
  addresses: readonly string[],
): Promise<Map<string, CodeLocation[]>> {
  const output = await runBinutil(build, 'addr2line', ['-a', '-f', '-i', '-C', '-e', build.entry], addresses);
  const blocks = output.split(/^0x[\da-f]+\n/m).slice(1);
  return new Map(
    blocks.map((block, index) => [
      addresses[index],
      [...block.matchAll(/(.*)\n(.*):(\d+|\?).*\n/g)].map(([, symbol, path, line]) => ({
        symbol,
        file: sourceAt(build, path),
        line: Number(line) || 0,
      })),
    ]),
  );
}

export async function demangle(
  build: InstrumentedBuild,
  symbols: readonly string[],
): Promise<Map<string, string>> {
  const names = (await runBinutil(build, 'c++filt', [], symbols)).split('\n');
  return new Map(symbols.map((symbol, index) => [symbol, names[index]]));
}

/** The compiler ran in a folder of this name, and a library's file may well be named as one of the user's. */
function sourceAt({ job }: InstrumentedBuild, path: string): string | undefined {
  const name = posix.normalize(path.replace(/^.*?\/staged-sources\//, ''));
  return job.stage.files.has(name) ? name : undefined;
}

/** The tool reads a file that the user's source shaped, so it runs as a compiler does: bounded and isolated. */
async function runBinutil(
  { job, folder }: InstrumentedBuild,
  name: string,
  args: readonly string[],
  lines: readonly string[],
): Promise<string> {
  if (lines.length === 0) return '';
  const tool = toolchainAt(linuxTool(job, name, 'binutils'), '');
  const { exitCode, stdout, stderr } = await job.runner.run(
    {
      command: { argv: [tool.path, ...args], readable: [folder, ...tool.readable] },
      limits: BUILD_LIMITS,
      stdin: Buffer.from(`${lines.join('\n')}\n`),
    },
    job.signal,
  );
  job.signal?.throwIfAborted();
  if (exitCode !== 0) throw new JudgeError(`${name} could not read the built program: ${stderr.trim()}`);
  return String(readAll(stdout));
}
