import { basename } from 'node:path';
import { UsageError } from '../model/errors.ts';
import type { Source } from '../model/problem.ts';
import { CompileError, Unavailable } from './errors.ts';
import { identify } from './identify.ts';
import { listFolder } from './sources/listing.ts';
import { stageSource } from './sources/stage.ts';
import { languageTable } from './table.ts';
import { toolchainOf } from './toolchains/toolchain.ts';

/** One file that holds a solution and all that it brings in. */
export async function pasteBundle(source: Source): Promise<string> {
  try {
    const listing = listFolder(source.path);
    const language = identify(languageTable({}), source.path, listing);
    if (language.bundler)
      return await language.bundler.bundle(
        stageSource(source, listing, { language, toolchain: await toolchainOf(language), role: 'solution' }),
      );
  } catch (error) {
    if (error instanceof CompileError) throw new UsageError(error.message);
    if (!(error instanceof Unavailable)) throw error;
  }
  throw new UsageError(
    `${basename(source.path)} is neither TypeScript nor JavaScript, and only those are bundled.`,
  );
}
