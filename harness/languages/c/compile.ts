import { join } from 'node:path';
import { asArgument, runCompiler } from '../compiler.ts';
import { CompileError, isRefusal, Unavailable } from '../errors.ts';
import type { BuildJob } from '../language.ts';
import { EXECUTABLE, supportFile } from '../support.ts';
import { compileFlags, isCpp, searchFlags } from './flags.ts';
import { linking } from './linking.ts';
import { inStandardC } from './microsoft.ts';
import { type Precompiled, precompiledHeader } from './precompiled-header.ts';
import { standardFor } from './standards.ts';

/** Tries another standard only where the errors call for one. If that fails too, the first errors are shown. */
export async function compile(job: BuildJob, folder: string): Promise<void> {
  const header = isCpp(job) ? await precompiledHeader(job, await linking(job)) : undefined;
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
  throw explained(first.message);
}

function explained(message: string): CompileError {
  if (/relocation (overflow|truncated to fit|R_\w+ out of range)/.test(message)) {
    return new CompileError('The global arrays are too large to link: together they must stay under 2 GiB.');
  }
  if (/testlib\.h(: No such file|' file not found)/.test(message)) {
    return new CompileError(
      `Put testlib.h beside the source: it does not come with the compiler.\n${message}`,
      'missing-testlib',
    );
  }
  // The linker starts its lines with the name of a temporary object file.
  return new CompileError(message.replace(/^\S+\.o:/gm, ''));
}

async function attempt(
  job: BuildJob,
  folder: string,
  standard?: string,
  header?: Precompiled,
): Promise<CompileError | undefined> {
  const link = await linking(job);
  const argv = [
    job.toolchain.path,
    ...(header?.flags ?? []),
    ...searchFlags(job),
    ...['-idirafter', '.fallback', '-x', isCpp(job) ? 'c++' : 'c'],
    ...job.stage.units.map(asArgument),
    // After the sources, where a library that the user names must stand.
    ...['-x', 'none', ...compileFlags(job, standard), ...link.flags],
    ...['-o', join(folder, EXECUTABLE)],
  ];
  const files = inStandardC(job.stage.files).set('.fallback/bits/stdc++.h', supportFile('c/all-headers.h'));
  try {
    await runCompiler(job, {
      argv,
      folder,
      files,
      readable: [...link.readable, ...(header ? [header.folder] : [])],
    });
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error;
  }
}
