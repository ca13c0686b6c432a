import { join } from 'node:path';
import { asArgument, BuildStopped, runCompiler } from '../compiler.ts';
import { CompileError, type Job, type Recipe, Unavailable } from '../recipe.ts';
import { EXECUTABLE, supportFile } from '../support.ts';
import { ask, probe } from '../toolchains/probe.ts';
import { findTool, toolchainAt } from '../toolchains/search.ts';
import { diagnoseC, withoutNotes } from './diagnose.ts';
import { compileFlags, isCpp } from './flags.ts';
import { linking, linkingIdentity } from './linking.ts';
import { type Precompiled, precompiledHeader } from './precompiled-header.ts';
import { standardFor } from './standards.ts';

const INSTALL = {
  linux: 'Install it with your package manager: `sudo apt install g++` on Debian or Ubuntu.',
  darwin: 'Install it with `xcode-select --install`.',
  win32: 'Install MinGW-w64, for example through MSYS2, and put its bin folder on PATH.',
};

/** The leak check needs ptrace, which a sandbox refuses; and no judge minds a leak. */
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=32:color=never',
  UBSAN_OPTIONS: 'print_stacktrace=1:color=never',
};

export const cRecipe: Recipe = {
  findToolchain(language) {
    const names = language.id === 'cpp' ? ['g++', 'clang++'] : ['gcc', 'clang'];
    const tool = findTool(language, { names, install: INSTALL });
    return probe(tool, 'cc', async () =>
      toolchainAt(tool, (await ask(tool, '--version')).stdout.split(/\r?\n/)[0]),
    );
  },
  plan: (job) => ({
    identity: [...compileFlags(job), ...includeFlags(job), ...linkingIdentity()],
    compile: (folder) => compile(job, folder),
    launch(folder) {
      const entry = join(folder, EXECUTABLE);
      return {
        entry,
        command: (memoryKiB) =>
          job.debug
            ? { argv: withHalfTheStack(entry, memoryKiB), env: SANITIZER_OPTIONS }
            : { argv: [entry] },
        diagnose: (execution) => diagnoseC(job.stage, execution),
        readableStderr: withoutNotes,
      };
    },
  }),
};

/** A runaway recursion then meets the end of the stack before the memory limit, and the sanitizer names its line. */
function withHalfTheStack(program: string, memoryKiB: number): string[] {
  if (process.platform !== 'linux') return [program];
  return ['/bin/sh', '-c', `ulimit -S -s ${Math.ceil(memoryKiB / 2)} 2>/dev/null; exec "$0" "$@"`, program];
}

async function compile(job: Job, folder: string): Promise<void> {
  const header = isCpp(job) ? await precompiledHeader(job) : undefined;
  let first = await attempt(job, folder, undefined, header);
  // clang refuses a header that no longer fits, as after an update of the library, where GCC passes it over.
  if (first && header && /precompiled|\bPCH\b/.test(first.message)) first = await attempt(job, folder);
  if (!first) return;
  if (job.debug && /cannot find .*(asan|ubsan)/.test(first.message)) {
    throw new Unavailable(
      `--debug needs the sanitizer libraries of ${job.toolchain.path} (libasan and libubsan, or compiler-rt), which are not installed.`,
    );
  }
  const mayRetry = isCpp(job) && !job.language.flags?.some((flag) => flag.startsWith('-std='));
  const tried = new Set<string>();
  for (let standard = mayRetry && standardFor(first.message); standard && !tried.has(standard); ) {
    tried.add(standard);
    const error = await attempt(job, folder, standard);
    if (!error) return;
    standard = standardFor(error.message);
  }
  throw new CompileError(explained(first.message));
}

function explained(message: string): string {
  if (/relocation (overflow|truncated to fit|R_\w+ out of range)/.test(message)) {
    return 'The global arrays are too large to link: together they must stay under 2 GiB.';
  }
  if (/testlib\.h(: No such file|' file not found)/.test(message)) {
    return `Put testlib.h beside the source: it does not come with the compiler.\n${message}`;
  }
  // The linker starts its lines with the name of a temporary object file.
  return message.replace(/^\S+\.o:/gm, '');
}

async function attempt(
  job: Job,
  folder: string,
  standard?: string,
  header?: Precompiled,
): Promise<CompileError | undefined> {
  const link = await linking(job);
  const argv = [
    job.toolchain.path,
    ...(header?.flags ?? []),
    ...includeFlags(job),
    ...['-idirafter', '.fallback', '-x', isCpp(job) ? 'c++' : 'c'],
    ...job.stage.units.map(asArgument),
    // After the sources, where a library that the user names must stand.
    ...['-x', 'none', ...compileFlags(job, standard), ...link.flags],
    ...['-o', join(folder, EXECUTABLE)],
  ];
  const files = new Map(job.stage.files).set('.fallback/bits/stdc++.h', supportFile('c/all-headers.h'));
  try {
    await runCompiler(job, {
      argv,
      folder,
      files,
      readable: [...link.readable, ...(header ? [header.folder] : [])],
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof CompileError) || error instanceof BuildStopped) throw error;
    return error;
  }
}

function includeFlags({ stage, role }: Job): string[] {
  return stage.isFolder || role !== 'solution' ? ['-I', asArgument(stage.home)] : [];
}
