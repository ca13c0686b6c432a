import type { BuildJob } from '../language.ts';
import { clamp } from '../support.ts';

export const EXE = process.platform === 'win32' ? '.exe' : '';
const QUIET_JVM = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:+DisplayVMOutputToStderr',
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
];
/** For a compiler that runs on the JVM. It ends too soon for the optimising JIT to pay. */
export const COMPILER_JVM_FLAGS = [...QUIET_JVM, '-XX:TieredStopAtLevel=1', '-Xss64m', '-Xmx1g'];
/** Exits even when the thread that ran out of memory is not the main one. */
const RUN_FLAGS = [
  ...QUIET_JVM,
  '-XX:+ExitOnOutOfMemoryError',
  '-XX:-OmitStackTraceInFastThrow',
  // With them, a stack overflow takes more memory to unwind than the stack itself held.
  '-XX:StackReservedPages=0',
  '-DONLINE_JUDGE=true',
];
/** About what an idle JVM has resident. */
const RUNTIME_MIB = 40;
const SLACK_MIB = 4;

/** The flags that a solution's JVM gets. The user's come last, so they win. */
export function jvmFlags({ debug, language, toolchain }: BuildJob, memoryKiB: number): string[] {
  const own = language.flags?.filter(isForJvm) ?? [];
  const release = Number(/(?:javac|Java) (\d+)/.exec(toolchain.version)?.[1]);
  return [...RUN_FLAGS, ...memoryFlags(memoryKiB / 1024, release), ...(debug ? ['-ea'] : []), ...own];
}

export function isForJvm(flag: string): boolean {
  return /^(-XX:|-Xm[snx]\d|-Xss|-D|-ea$|-da$|--enable-preview$)/.test(flag);
}

/** The heap starts well under the limit, so garbage is collected there. Only live data makes it grow. */
function memoryFlags(limitMiB: number, release: number): string[] {
  const roomMiB = clamp(limitMiB - RUNTIME_MIB, 16, 2 ** 20);
  const youngMiB = clamp(limitMiB / 16, 4, 64);
  // Newer JVMs grow the heap to its most before they collect, so all of it must fit under the limit.
  const mostMiB = release > 17 ? roomMiB - SLACK_MIB : youngMiB + roomMiB;
  return [
    `-Xmn${youngMiB}m`,
    `-Xms${youngMiB + clamp(roomMiB / 3, 4, 256)}m`,
    `-Xmx${mostMiB}m`,
    '-XX:MinHeapFreeRatio=25',
    `-Xss${clamp(roomMiB / 2, 8, 1024)}m`,
  ];
}
