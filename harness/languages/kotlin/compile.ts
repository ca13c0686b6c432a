import { join } from 'node:path';
import { cached, cacheKey } from '../../platform/cache.ts';
import { asArgument, precompile, runCompiler } from '../compiler.ts';
import { CompileError } from '../errors.ts';
import { COMPILER_JVM_FLAGS, isForJvm } from '../java/jvm.ts';
import type { BuildJob } from '../language.ts';

export const JAR = 'program.jar';
const ARCHIVE = 'compiler.jsa';
const SAMPLE = 'fun main() { println(readLine()!!.split(" ").map { it.toInt() }.sum()) }';

export async function compile(job: BuildJob, folder: string): Promise<void> {
  const { files, units, main } = job.stage;
  const warm = await warmCache(job);
  const nameFor = (name: string): string => name.replace(/\.[^.]*$/, '.kt');
  await runCompiler(job, {
    argv: kotlinc(job, `-XX:SharedArchiveFile=${join(warm, ARCHIVE)}`, folder, units.map(nameFor)),
    folder,
    files: new Map([...files].map(([name, bytes]) => [nameFor(name), bytes])),
    readable: [warm],
  });
  if (![...files.values()].some((bytes) => /\bfun\s+main\b/.test(String(bytes))))
    throw new CompileError(`${main}: there is no "fun main()".`);
}

/** Starts the compiler without its script, whose class loader would keep the JVM from sharing its classes. */
function kotlinc(job: BuildJob, sharing: string, folder: string, sources: readonly string[]): string[] {
  const [jars, java] = job.toolchain.extras;
  return [
    ...[
      java,
      ...COMPILER_JVM_FLAGS,
      sharing,
      '-Xshare:auto',
      '-Xlog:disable',
      `-Dkotlin.home=${join(jars, '..')}`,
    ],
    ...['-cp', join(jars, 'kotlin-compiler.jar'), 'org.jetbrains.kotlin.cli.jvm.K2JVMCompiler'],
    ...(job.language.flags?.filter((flag) => !isForJvm(flag)) ?? []),
    ...['-d', join(folder, JAR), ...sources.map(asArgument)],
  ];
}

/** Loading the compiler's classes is much of a build. From Java 13 on, the JVM can keep them in an archive. */
function warmCache(job: BuildJob): Promise<string> {
  const key = cacheKey(JSON.stringify([job.toolchain, job.language.flags]), ...COMPILER_JVM_FLAGS);
  return cached('kotlin', key, async (folder) => {
    const argv = kotlinc(job, `-XX:ArchiveClassesAtExit=${join(folder, ARCHIVE)}`, folder, ['sample.kt']);
    await precompile(job, "the classes of Kotlin's compiler", {
      argv,
      folder,
      files: new Map([['sample.kt', Buffer.from(SAMPLE)]]),
    });
  });
}
