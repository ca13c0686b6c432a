import { asArgument } from '../compiler.ts';
import type { BuildJob } from '../language.ts';

const DEBUG_FLAGS = [
  '-O1',
  '-g',
  '-fno-omit-frame-pointer',
  '-fsanitize=address,undefined',
  // AddressSanitizer finds the same faults, and describes them better.
  '-fno-sanitize=object-size',
  '-fno-sanitize-recover=all',
  '-D_GLIBCXX_DEBUG',
  '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE',
];

/** Newer compilers make errors of what the online judges' compilers let pass. */
const LENIENT_C = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
];

export function isCpp(job: BuildJob): boolean {
  return job.language.id === 'cpp';
}

export function isClang(job: BuildJob): boolean {
  return job.toolchain.version.includes('clang');
}

/** The user's flags come last, so they win. */
export function compileFlags(job: BuildJob, standard = defaultStandard(job)): string[] {
  return [
    ...(isCpp(job) && isClang(job) ? ['--driver-mode=g++'] : []),
    `-std=${standard}`,
    ...(job.debug ? DEBUG_FLAGS : ['-O2']),
    '-pipe',
    // It defines a macro, so the precompiled header must be made with it too.
    ...(process.platform === 'win32' ? [] : ['-pthread']),
    '-DONLINE_JUDGE',
    isClang(job) ? '-ferror-limit=10' : '-fmax-errors=10',
    ...(isCpp(job) ? [] : LENIENT_C.map((warning) => `-Wno-error=${warning}`)),
    ...(job.language.flags ?? []),
  ];
}

/** `2a` is C++20 by the name that older compilers know as well. */
function defaultStandard(job: BuildJob): string {
  const major = Number(/(\d+)\.\d+\.\d+/.exec(job.toolchain.version.replace(/\(.*?\)/g, ''))?.[1]);
  if (isCpp(job)) return major < 8 ? 'gnu++14' : 'gnu++2a';
  return major < 8 ? 'gnu11' : 'gnu17';
}

export function searchFlags({ stage, role }: BuildJob): string[] {
  return stage.isFolder || role !== 'solution' ? ['-I', asArgument(stage.home)] : [];
}
