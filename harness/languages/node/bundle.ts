import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { BuildFailure, BuildOptions } from 'esbuild';
import { UsageError } from '../../model/errors.ts';
import { asArgument } from '../compiler.ts';
import { writeFiles } from '../sources/stage.ts';
import type { StagedSources } from '../sources/staged-sources.ts';
import { kitFiles } from './kit.ts';

/** esbuild keeps only comments that start with `!`. These marks come out again, also where they fell in a string. */
const OWN_LINE = '!@kept@';
const TRAILING = '!@trailing@';

/** One readable script, for Node 12 and later, from a TypeScript or JavaScript solution and its imports. */
export async function bundleForNode(stage: StagedSources): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'judge-bundle-'));
  try {
    const marked = [...stage.files].map(
      ([name, bytes]) => [name, Buffer.from(markComments(String(bytes)))] as const,
    );
    writeFiles(folder, new Map([...marked, ...kitFiles(stage), ['package.json', Buffer.from('{}')]]));
    return unmarkComments(await bundle(stage, folder));
  } catch (error) {
    const fault = (error as BuildFailure).errors?.[0];
    if (!fault) throw error;
    const refusal = stage.hidden.find(({ written }) => fault.text.includes(written));
    throw new UsageError(
      `${fault.location?.file ?? stage.main}:${fault.location?.line ?? 1}: ${refusal?.note ?? fault.text}`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function bundle(stage: StagedSources, folder: string): Promise<string> {
  const { build } = await import('esbuild');
  const options: BuildOptions = {
    absWorkingDir: folder,
    entryPoints: [asArgument(stage.main)],
    loader: { [extname(stage.main)]: /js$/i.test(stage.main) ? 'js' : 'ts' },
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
  const isModule = /^\s*(import|export)\b(?!\s*\()|\bawait\b/m.test([...stage.files.values()].join('\n'));
  // A module's output is the cleaner one, with no helpers for interoperation; but it cannot be sloppy.
  const script = await output({ format: 'cjs' }).catch(() => undefined);
  if (
    script !== undefined &&
    (!isModule || /\b(require|module)\b/.test([...stage.files.values()].join('\n')))
  )
    return script;
  const body = asScript(await output({ format: 'esm', supported: { 'top-level-await': true } }));
  return script === undefined ? `(async () => {\n${body}})();\n` : body;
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
