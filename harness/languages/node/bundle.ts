import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, relative } from 'node:path';
import { type BuildFailure, type BuildOptions, build } from 'esbuild';
import { asArgument } from '../compiler.ts';
import { CompileError } from '../errors.ts';
import type { BundleJob } from '../language.ts';
import { writeFiles } from '../sources/stage.ts';
import { kitFiles } from './kit.ts';
import { isEsModule, withOwnImportMeta } from './module-kind.ts';
import { installedPackages } from './packages.ts';

/** esbuild keeps only comments that start with `!`. These marks come out again, also where they fell in a string. */
const OWN_LINE = '!@kept@';
const TRAILING = '!@trailing@';
/** A script has a `require` of its own, and esbuild follows only that one. */
const MADE_REQUIRE = /\b(?:const|let|var) require = (?:\w+\.)?createRequire\(import\.meta\.\w+\)/g;
const IMPORT_META =
  'const importMeta = { url: require("url").pathToFileURL(__filename).href, filename: __filename, dirname: __dirname, main: true };\n';

/** One readable script, for Node 12 and later, from a TypeScript or JavaScript solution and its imports. */
export async function bundleForNode(job: BundleJob): Promise<string> {
  const { stage } = job;
  const packages = installedPackages(job).searchFolders;
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'judge-bundle-')));
  try {
    const unmade = [...stage.files].map(
      ([name, bytes]) => [name, Buffer.from(String(bytes).replace(MADE_REQUIRE, ''))] as const,
    );
    const marked = [...withOwnImportMeta({ ...stage, files: new Map(unmade) })].map(
      ([name, bytes]) =>
        [name, name.endsWith('.json') ? bytes : Buffer.from(markComments(String(bytes)))] as const,
    );
    writeFiles(folder, new Map([...marked, ...kitFiles(stage), ['package.json', Buffer.from('{}')]]));
    const script = unmarkComments(await bundle(job, folder, packages)).replace(/^#!.*\n/, '');
    const strict = isEsModule(stage) && /js$/i.test(stage.main) ? '"use strict";\n' : '';
    const whole = strict + (/\bimportMeta\b/.test(script) ? IMPORT_META : '') + script;
    // esbuild names each package by its path from here, which would tell the reader about the user's folders.
    return packages.reduce((text, place) => text.replaceAll(relative(folder, place), 'node_modules'), whole);
  } catch (error) {
    const fault = (error as BuildFailure).errors?.[0];
    if (!fault) throw error;
    throw new CompileError(
      `${fault.location?.file ?? stage.main}:${fault.location?.line ?? 1}: ${fault.text}`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function bundle({ stage }: BundleJob, folder: string, packages: readonly string[]): Promise<string> {
  const options: BuildOptions = {
    absWorkingDir: folder,
    entryPoints: [asArgument(stage.main)],
    loader: { [extname(stage.main)]: /js$/i.test(stage.main) ? 'js' : 'ts' },
    nodePaths: [...stage.searchFolders.map((name) => join(folder, name)), ...packages],
    define: { 'import.meta': 'importMeta' },
    bundle: true,
    platform: 'node',
    target: 'node12',
    tsconfigRaw: {},
    charset: 'utf8',
    legalComments: 'inline',
    logLevel: 'silent',
  };
  const output = async (more: BuildOptions) =>
    (await build({ ...options, ...more, write: false })).outputFiles[0].text;
  const text = [...stage.files.values()].join('\n');
  const hasModuleSyntax = /^\s*(import|export)\b(?!\s*\()|\bawait\b/m.test(text);
  // A module's output is the cleaner one, with no helpers for interoperation; but it cannot be sloppy.
  const script = await output({ format: 'cjs' }).catch(() => undefined);
  if (script !== undefined && (!hasModuleSyntax || /\b(require|module)\b/.test(text))) return script;
  const body = asScript(await output({ format: 'esm', supported: { 'top-level-await': true } }));
  return script === undefined ? `(async () => {\n${body.replace(/^#!.*\n/, '')}})();\n` : body;
}

/** All that is left to import is Node's own modules, in the few forms that esbuild prints. */
function asScript(module: string): string {
  return module
    .replace(
      /^import (?:([\w$]+),? )?(?:\* as ([\w$]+) |(\{[^}]*\}) )?(?:from )?"(?:node:)?([\w/]+)";$/gm,
      (_, byDefault, whole, named, path) =>
        [byDefault, whole, named?.replaceAll(' as ', ': ')]
          .filter(Boolean)
          .map((binding) => `const ${binding} = require("${path}");`)
          .join('\n'),
    )
    .replace(/^export \{[^}]*\};\n$/m, '');
}

function markComments(text: string): string {
  return text.replace(/^[ \t]*\/[/*]/gm, `$&${OWN_LINE}`).replace(/[;{][ \t]+\/\/(?= )/g, `$&${TRAILING}`);
}

function unmarkComments(text: string): string {
  return text
    .replace(new RegExp(`\\n *//${TRAILING}`, 'g'), ' //')
    .replaceAll(TRAILING, '')
    .replaceAll(OWN_LINE, '');
}
