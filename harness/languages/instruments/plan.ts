import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Command } from '../../runner/runner.ts';
import type { BuildJob, BuildPlan } from '../language.ts';
import { supportFile } from '../support.ts';
import { RECORD_ENV } from './record.ts';

/** What an instrument adds to a language's usual build. */
export interface Additions {
  /** The instrument's own source, by its path under languages/. It is copied into the build's folder. */
  readonly tool?: string;
  /** After the user's flags, so that they win. */
  readonly flags?: readonly string[];
  /** Runs once the program is built. */
  afterBuild?(folder: string): Promise<void>;
  /** Changes the usual command. */
  command(argv: readonly string[], folder: string): Pick<Command, 'argv' | 'env'>;
}

export function planWith(job: BuildJob, { tool, flags = [], afterBuild, command }: Additions): BuildPlan {
  const language = { ...job.language, flags: [...(job.language.flags ?? []), ...flags] };
  const usual = language.recipe.plan({ ...job, language });
  return {
    identity: [...usual.identity, String(job.instrument), ...flags, tool ? supportFile(tool) : ''],
    async compile(folder) {
      await usual.compile(folder);
      if (tool) writeFileSync(join(folder, basename(tool)), supportFile(tool));
      await afterBuild?.(folder);
    },
    launch(folder) {
      const launch = usual.launch(folder);
      return {
        ...launch,
        command(memoryKiB) {
          const plain = launch.command(memoryKiB);
          const { argv, env } = command(plain.argv, folder);
          return { argv, env: { ...plain.env, ...RECORD_ENV, ...env } };
        },
      };
    },
  };
}
