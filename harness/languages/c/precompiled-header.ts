import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, cacheKey, findCached } from '../../platform/cache.ts';
import { runCompiler } from '../compiler.ts';
import { CompileError } from '../errors.ts';
import type { BuildJob } from '../language.ts';
import { textOf } from '../sources/staged-sources.ts';
import { compileFlags, isClang } from './flags.ts';
import type { Linking } from './linking.ts';

const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;
const OPENING = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/;
/** GCC itself checks that no earlier macro would have changed the header, and reads the real one if so. */
const CHECKED_BY_GCC = /^[ \t]*#[ \t]*(define|undef)\b.*/gm;

/** Builds that start together wait for one header. */
const underWay = new Map<string, Promise<string>>();

export interface Precompiled {
  readonly flags: readonly string[];
  readonly folder: string;
}

/** bits/stdc++.h precompiled, for a program that opens with it: reading it is most of such a build. */
export async function precompiledHeader(job: BuildJob, link: Linking): Promise<Precompiled | undefined> {
  if (!job.stage.units.every((unit) => opensWithHeader(job, textOf(job.stage, unit)))) return undefined;
  // To clang, -static is a macro too.
  const flags = [
    ...compileFlags(job),
    ...(isClang(job) && link.flags.includes('-static') ? ['-static'] : []),
  ];
  const key = cacheKey(JSON.stringify([job.toolchain, flags, job.language.env]));
  // A problem's own programs are built once, which would not repay the making of the header.
  const folder = job.role === 'solution' ? await precompileOnce(job, key, flags) : findCached('headers', key);
  if (!folder) return undefined;
  return {
    folder,
    flags: isClang(job) ? ['-include-pch', join(folder, 'bits/stdc++.h.gch')] : ['-I', folder],
  };
}

function opensWithHeader(job: BuildJob, text: string): boolean {
  const code = text.slice(0, 64 * 1024).replace(COMMENTS, '');
  return OPENING.test(isClang(job) ? code : code.replace(CHECKED_BY_GCC, ''));
}

async function precompileOnce(
  job: BuildJob,
  key: string,
  flags: readonly string[],
): Promise<string | undefined> {
  const making = underWay.get(key) ?? cached('headers', key, (folder) => precompile(job, folder, flags));
  underWay.set(key, making);
  try {
    return await making;
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  } finally {
    underWay.delete(key);
  }
}

async function precompile(job: BuildJob, folder: string, flags: readonly string[]): Promise<void> {
  job.onPrecompile?.();
  mkdirSync(join(folder, 'bits'));
  const header = Buffer.from('#include <bits/stdc++.h>\n');
  // clang would look for the file again whenever the header is used, and GCC refuses stdin.
  const input = ['-c', '-x', 'c++-header', isClang(job) ? '-' : 'header.h'];
  const argv = [job.toolchain.path, ...flags, ...input, '-o', join(folder, 'bits/stdc++.h.gch')];
  await runCompiler(job, { argv, folder, files: new Map([['header.h', header]]), stdin: header });
  // For a second `#include` of it, and for when GCC turns the precompiled one down.
  writeFileSync(join(folder, 'bits/stdc++.h'), '#pragma GCC system_header\n#include_next <bits/stdc++.h>\n');
}
