import { join } from 'node:path';
import type { Diagnosis, Execution } from '../../model/execution.ts';
import { diagnosis, firstPlace, STACK_OVERFLOW } from '../diagnosis.ts';
import type { Recipe } from '../language.ts';
import type { StagedSources } from '../sources/staged-sources.ts';
import { EXECUTABLE } from '../support.ts';
import { ask, probe } from '../toolchains/probe.ts';
import { findTool, onPath, toolchainAt } from '../toolchains/search.ts';
import { compile, GO_BUILD } from './compile.ts';

const WANTED = {
  names: ['go'],
  install: {
    linux: 'Install it from go.dev, or with `sudo apt install golang-go`.',
    other: 'Install it from go.dev.',
  },
};

export const goRecipe: Recipe = {
  findToolchain(language) {
    const tool = findTool(language, WANTED);
    return probe(tool, 'go', async () => {
      const [root, version] = (await ask(tool, 'env', 'GOROOT', 'GOVERSION')).stdout.split(/\r?\n/);
      return toolchainAt(onPath(join(root, 'bin/go')) ?? tool, version, [root]);
    });
  },
  plan: (job) => ({
    identity: GO_BUILD,
    compile: (folder) => compile(job, folder),
    launch(folder) {
      const entry = join(folder, EXECUTABLE);
      return {
        entry,
        command: (memoryKiB) => ({
          argv: [entry],
          // Left alone, Go lets the heap double before it collects, and collects on every core.
          env: { GOMEMLIMIT: `${Math.floor(memoryKiB * 0.8)}KiB`, GOMAXPROCS: '1' },
        }),
        readableStderr: (stderr) => stderr.replace(/(?<=^\t).*\/staged-sources\//gm, ''),
        diagnose: (execution) => diagnoseGo(job.stage, execution),
      };
    },
  }),
};

function diagnoseGo(stage: StagedSources, { stderr, exitCode }: Execution): Diagnosis | undefined {
  const fault = exitCode !== 0 && /^(?:panic|fatal error): .*/m.exec(stderr);
  if (!fault) return undefined;
  const place = firstPlace(stage, stderr.slice(fault.index));
  if (/^fatal error: .*(out of memory|cannot allocate memory)/.test(fault[0]))
    return diagnosis('out-of-memory', 'an allocation was too large to be granted', place);
  if (fault[0] === 'fatal error: stack overflow') return diagnosis('stack-overflow', STACK_OVERFLOW, place);
  return diagnosis('other', fault[0], place);
}
