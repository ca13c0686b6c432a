import { basename } from 'node:path';
import type { BuildJob, BuildPlan } from '../../language.ts';
import { planWith } from '../plan.ts';
import { buildLibrary, LIBRARY, linuxTool } from '../shared-library.ts';

/** The usual build with these flags, run with a C source of ours preloaded into it. */
export function planPreloading(job: BuildJob, tool: string, flags: readonly string[]): BuildPlan {
  linuxTool(job, 'addr2line', 'binutils');
  // Nothing can be preloaded into a static program, and a stripped one has no lines.
  const own = job.language.flags?.filter((flag) => flag !== '-static' && flag !== '-s');
  const machine = own?.filter((flag) => /^-m(32|64|x32)$/.test(flag));
  return planWith(
    { ...job, language: { ...job.language, flags: own } },
    {
      tool,
      flags,
      afterBuild: (folder) => buildLibrary(job, folder, basename(tool), machine),
      // LD_PRELOAD is split at spaces, which the folder's path may hold.
      command: (argv, folder) => ({
        argv,
        env: { LD_PRELOAD: LIBRARY, LD_LIBRARY_PATH: folder, JUDGE_PROGRAM: argv[0] },
      }),
    },
  );
}
