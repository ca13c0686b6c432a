import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isWithin } from '../../platform/paths.ts';
import { runCompiler } from '../compiler.ts';
import { CompileError, Unavailable } from '../errors.ts';
import type { BuildJob, Recipe, Toolchain } from '../language.ts';
import { realPaths } from '../sources/reach.ts';
import { textOf } from '../sources/staged-sources.ts';
import { supportFile } from '../support.ts';
import { ask, probe } from '../toolchains/probe.ts';
import { findTool, toolchainAt } from '../toolchains/search.ts';
import { diagnosePython, withoutLauncher } from './diagnose.ts';
import { python2Error } from './python-2.ts';

const WANTED = {
  names: process.platform === 'win32' ? ['python', 'python3'] : ['python3', 'python', 'pypy3'],
  install: {
    linux: 'Install it with your package manager: `sudo apt install python3` on Debian or Ubuntu.',
    darwin: 'Install it with `brew install python`.',
    win32: 'Install it from python.org.',
  },
};
const QUESTION = `import json, os, platform, sys
print(json.dumps([os.path.realpath(sys.executable), platform.python_implementation() + " " + platform.python_version(),
  [path for path in sys.path if path.endswith("-packages")]]))`;
const FLAGS = ['-S', '-B', '-X', 'utf8'];

export const pythonRecipe: Recipe = {
  findToolchain(language) {
    const tool = findTool(language, WANTED);
    return probe(tool, QUESTION, () => examine(tool));
  },
  plan(job) {
    const { stage, toolchain } = job;
    if (/^#!.*python2/.test(textOf(stage, stage.main))) throw python2Error(stage.main);
    const [compiler, launcher] = [supportFile('python/compile.py'), supportFile('python/launch.py')];
    const env = {
      JUDGE_HOME: dirname(stage.main),
      JUDGE_IS_FOLDER: String(stage.isFolder),
      JUDGE_PACKAGES: toolchain.extras.join(delimiter),
      // The same solution then walks its sets in the same order on every run.
      PYTHONHASHSEED: '0',
    };
    return {
      identity: [compiler, launcher],
      async compile(folder) {
        await byteCompile(job, folder, compiler);
        writeFileSync(join(folder, 'launch.py'), launcher);
      },
      launch(folder) {
        const entry = join(folder, 'launch.py');
        return {
          entry,
          command: (memoryKiB) => ({
            argv: [toolchain.path, ...FLAGS, ...(job.language.flags ?? []), entry],
            // At a call for each KiB, a runaway recursion still has the memory to report itself.
            env: { ...env, JUDGE_DEPTH: String(Math.ceil(memoryKiB)) },
          }),
          diagnose: (execution) => diagnosePython(stage, execution),
          readableStderr: (stderr) => withoutLauncher(entry, stderr),
        };
      },
    };
  },
};

async function examine(tool: string): Promise<Toolchain> {
  // The user's folder is taken off the path first, or a json.py in it would be run.
  const { stdout } = await ask(
    tool,
    '-E',
    '-c',
    `import sys; sys.path[:] = filter(None, sys.path)\n${QUESTION}`,
  );
  const [path, version, packages]: [string, string, string[]] = JSON.parse(
    stdout.trim().split('\n').at(-1) ?? '',
  );
  if (version.includes(' 2.')) throw new Unavailable(`${tool} is Python 2. ${WANTED.install.linux}`);
  const toolchain = toolchainAt(path, version, realPaths(packages));
  const apart = toolchain.extras.filter(
    (folder) => ![...toolchain.readable, '/usr'].some((open) => isWithin(open, folder)),
  );
  return { ...toolchain, readable: [...toolchain.readable, ...apart] };
}

async function byteCompile(job: BuildJob, folder: string, compiler: Buffer): Promise<void> {
  const { files, main } = job.stage;
  const modules = [...files.keys()].filter((name) => name !== main || job.stage.isFolder);
  const pairs = [
    main,
    'program.pyc',
    ...modules.flatMap((name) => [name, `modules/${name.replace(/\.[^.]*$/, '')}.pyc`]),
  ];
  const flags = [...FLAGS, '-I', '-W', 'ignore', ...(job.language.flags ?? [])];
  try {
    await runCompiler(job, {
      argv: [job.toolchain.path, ...flags, '-', folder, ...pairs],
      folder,
      stdin: compiler,
    });
  } catch (error) {
    if (!(error instanceof CompileError) || !error.message.includes('Missing parentheses in call'))
      throw error;
    throw new CompileError(
      `${error.message}\nThis looks like Python 2. Solutions run under ${job.toolchain.version}.`,
    );
  }
}
