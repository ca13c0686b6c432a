import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../../model/errors.ts';
import type { Diagnosis, Execution } from '../../model/execution.ts';
import { asArgument, runCompiler, searchPath } from '../compiler.ts';
import { diagnosis, STACK_OVERFLOW } from '../diagnosis.ts';
import type { BuildJob, Language, Recipe } from '../language.ts';
import { NO_LINKS } from '../sources/links.ts';
import { writeFiles } from '../sources/stage.ts';
import { EXECUTABLE } from '../support.ts';
import { findTool, toolchainAt } from '../toolchains/search.ts';

export const PLACEHOLDERS = ['{source}', '{program}', '{folder}', '{memoryMiB}'];

const BUILD_MEMORY_MIB = 1024;

/** A language that judge.yaml gives by its `build` and `run` commands. */
export const customRecipe: Recipe = {
  async findToolchain(language) {
    const tools = [language.build?.[0], language.run?.[0]]
      .filter((word): word is string => word !== undefined && !word.includes('{'))
      .map((tool) => toolchainAt(findTool({ ...language, tool }, { names: [], install: { linux: '' } }), ''));
    return {
      // With no tool at all, the source is itself the program.
      path: tools[0]?.path ?? '',
      version: '',
      stamp: tools.map((tool) => tool.stamp).join('\n'),
      readable: tools.flatMap((tool) => tool.readable),
      extras: tools.map((tool) => tool.path),
    };
  },
  plan: (job) => ({
    identity: [],
    compile: (folder) => compile(job, folder),
    launch(folder) {
      const { language, stage, toolchain } = job;
      const source = join(folder, stage.main);
      const env = { PATH: searchPath(...toolchain.extras) };
      const run = withTool(language.run ?? ['{program}'], toolchain.extras.at(-1));
      return {
        entry: language.build ? join(folder, EXECUTABLE) : source,
        command: (memoryKiB) => ({ argv: expand(run, [source], folder, memoryKiB / 1024), env }),
        diagnose: diagnoseAny,
      };
    },
  }),
};

/** What we assume of a language that judge.yaml adds. */
export const ADDED_LANGUAGE: Omit<Language, 'id' | 'name'> = {
  extensions: [],
  memoryAllowanceKiB: 0,
  speedRank: 3,
  sources: NO_LINKS,
  recipe: customRecipe,
};

async function compile(job: BuildJob, folder: string): Promise<void> {
  const { language, stage, toolchain } = job;
  if (runsSources(language)) writeFiles(folder, stage.files);
  if (language.run?.[0] === '{source}') chmodSync(join(folder, stage.main), 0o755);
  if (!language.build) return;
  const argv = expand(
    withTool(language.build, toolchain.path),
    stage.units.map(asArgument),
    folder,
    BUILD_MEMORY_MIB,
  );
  await runCompiler(job, { argv, folder });
  if ((language.run ?? ['{program}'])[0] === '{program}' && !existsSync(join(folder, EXECUTABLE))) {
    throw new UsageError(
      `judge.yaml: languages.${language.id}: "build" ended well, but did not write {program}.`,
    );
  }
}

function runsSources({ build, run }: Language): boolean {
  return !build || (run ?? []).some((word) => /\{(source|folder)\}/.test(word));
}

function withTool([first, ...rest]: readonly string[], tool: string | undefined): string[] {
  return [first.includes('{') ? first : (tool ?? first), ...rest];
}

/** A `{source}` that stands alone becomes one argument for each source. */
function expand(
  words: readonly string[],
  sources: readonly string[],
  folder: string,
  memoryMiB: number,
): string[] {
  const values: Record<string, string> = {
    '{source}': sources[0],
    '{program}': join(folder, EXECUTABLE),
    '{folder}': folder,
    '{memoryMiB}': String(Math.ceil(memoryMiB)),
  };
  return words.flatMap((word) =>
    word === '{source}' ? sources : word.replace(/(?<!\$)\{\w+\}/g, (name) => values[name]),
  );
}

/** Goes by the words that most runtimes use. */
export function diagnoseAny({ stderr, exitCode }: Execution): Diagnosis | undefined {
  if (exitCode === 0) return undefined;
  const lines = stderr.split('\n');
  const exhausted = lines.find((line) =>
    /out.?of.?memory|MemoryError|bad_alloc|cannot allocate memory|memory allocation .* failed/i.test(line),
  );
  if (exhausted) return diagnosis('out-of-memory', exhausted);
  return /stack.?overflow|stack level too deep/i.test(stderr)
    ? diagnosis('stack-overflow', STACK_OVERFLOW)
    : undefined;
}
