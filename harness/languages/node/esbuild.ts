import { realpathSync } from 'node:fs';
import { extname, join } from 'node:path';
import { JudgeError } from '../../model/errors.ts';
import { packageRoot } from '../../platform/locations.ts';
import { asArgument, runCompiler } from '../compiler.ts';
import { CompileError } from '../errors.ts';
import type { BuildJob } from '../language.ts';
import { foldersUpFrom, stampOf } from '../toolchains/stamp.ts';
import { specifiersIn } from './imports.ts';

export const SCRIPT = 'program.cjs';
export const MODULE = 'program.mjs';

const FLAGS = [
  '--platform=node',
  '--tsconfig-raw={}',
  '--charset=utf8',
  '--sourcemap=external',
  '--sources-content=false',
  '--log-level=error',
  '--log-limit=5',
  '--color=false',
  '--tree-shaking=false',
];

/** Each kind of module gets the other's names, because solutions mix them. */
const META_IN_SCRIPT = [
  '--define:import.meta=__importMeta',
  '--banner:js=var __importMeta = { url: require("url").pathToFileURL(__filename).href, filename: __filename, dirname: __dirname, main: require.main === module };',
];
const REQUIRE_IN_MODULE = [
  '--banner:js=import { createRequire as __createRequire } from "module"; Object.assign(globalThis, { require: __createRequire(import.meta.url), module: { exports: {} }, __filename: import.meta.filename, __dirname: import.meta.dirname }); globalThis.require.main = globalThis.module;',
];

/** The thread that hosts a kit module maps its own stack traces, and finds the map by a comment. */
const MAP_IN_WORKER = ['--sourcemap=linked'];

export function esbuildIdentity(): string[] {
  const manifests = foldersUpFrom(packageRoot).map((folder) =>
    join(folder, 'node_modules/esbuild/package.json'),
  );
  return [...FLAGS, ...META_IN_SCRIPT, ...REQUIRE_IN_MODULE, ...MAP_IN_WORKER, ...manifests.map(stampOf)];
}

/** Makes a plain script, which starts sooner and may be sloppy. Only top-level `await` calls for a module. */
export async function transpile(
  job: BuildJob,
  folder: string,
  files: ReadonlyMap<string, Buffer>,
): Promise<void> {
  const text = [...files.values()].join('\n');
  const esbuild = esbuildBinary();
  const { isBuiltin } = process.getBuiltinModule('module');
  // Bundling turns top-level `const` into `var`, which V8 optimises less, so a lone file is spared it.
  const bundling = specifiersIn(text).every(isBuiltin) ? [] : ['--bundle'];
  const target = `--target=node${job.toolchain.version.replace(/^\D*/, '').split('-')[0]}`;
  const run = (...flags: string[]) =>
    runCompiler(job, {
      argv: [esbuild, asArgument(job.stage.main), ...FLAGS, ...bundling, ...loaders(files), target, ...flags],
      folder,
      // The empty package.json ends esbuild's search for one.
      files: new Map(files).set('package.json', Buffer.from('{}')),
      readable: [esbuild],
      env: { GOMAXPROCS: '2' },
    }).catch(withOwnAdvice);
  try {
    await run(
      '--format=cjs',
      `--outfile=${join(folder, SCRIPT)}`,
      ...(text.includes('import.meta') ? META_IN_SCRIPT : []),
      ...(job.role === 'kit-module' ? MAP_IN_WORKER : []),
    );
  } catch (error) {
    const awaits = error instanceof CompileError && error.message.includes('Top-level await');
    if (!awaits || job.role === 'kit-module') throw error;
    await run('--format=esm', `--outfile=${join(folder, MODULE)}`, ...REQUIRE_IN_MODULE);
  }
}

/** esbuild's advice on a missing package is about options that a solution does not have. */
function withOwnAdvice(error: unknown): never {
  if (error instanceof CompileError) {
    const advice = "A solution can import its own files and Node's modules, but no packages.";
    error.message = error.message.replace(/You can mark the path .*/g, advice);
  }
  throw error;
}

/** For extensions in upper case, and those that judge.yaml adds. */
function loaders(files: ReadonlyMap<string, Buffer>): string[] {
  const unusual = new Set(
    [...files.keys()].map((name) => extname(name)).filter((ending) => !/^\.[cm]?[jt]s$/.test(ending)),
  );
  return [...unusual].map((ending) => `--loader:${ending}=${/js$/i.test(ending) ? 'js' : 'ts'}`);
}

function esbuildBinary(): string {
  const { createRequire } = process.getBuiltinModule('module');
  const name = `@esbuild/${process.platform}-${process.arch}/${process.platform === 'win32' ? 'esbuild.exe' : 'bin/esbuild'}`;
  try {
    const wrapper = createRequire(join(packageRoot, 'package.json')).resolve('esbuild');
    return realpathSync.native(createRequire(wrapper).resolve(name));
  } catch {
    throw new JudgeError(
      `${name} is not installed. Install practice-judge again, with its optional dependencies.`,
    );
  }
}
