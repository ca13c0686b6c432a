import { basename, extname } from 'node:path';
import { UsageError } from '../model/errors.ts';
import type { Source } from '../model/problem.ts';
import { listOf } from '../model/units.ts';
import { CompileError, Unavailable } from './errors.ts';
import { identify } from './identify.ts';
import type { Language } from './language.ts';
import { NO_LINKS } from './sources/links.ts';
import { listFolder } from './sources/listing.ts';
import { stageSource } from './sources/stage.ts';
import { hiddenNotes, type StagedSources } from './sources/staged-sources.ts';
import type { LanguageTable } from './table.ts';
import { toolchainOf } from './toolchains/toolchain.ts';

export interface PasteBundle {
  readonly text: string;
  /** What starts a comment in it. */
  readonly lineComment: string;
  readonly extension: string;
}

/** One file that holds a solution and all that it brings in. */
export async function pasteBundle(source: Source, languages: LanguageTable): Promise<PasteBundle> {
  let stage: StagedSources | undefined;
  try {
    const listing = listFolder(source.path);
    // A library that a build reads in place must be in the bundle too.
    const language = { ...identify(languages, source.path, listing), expose: [] };
    const { bundler } = language;
    if (!bundler) throw new UsageError(notBundled(source, language, languages));
    const toolchain = await toolchainOf(language);
    stage = stageSource(source, listing, { language, toolchain, role: 'solution' });
    const text = await bundler.bundle({ source, stage, language, toolchain });
    return { text, lineComment: bundler.lineComment, extension: bundler.extension ?? extname(stage.main) };
  } catch (error) {
    if (!(error instanceof CompileError || error instanceof Unavailable)) throw error;
    throw new UsageError([...hiddenNotes(error.message, stage), error.message].join('\n'));
  }
}

/** The languages as an online judge has them: with none of the user's files, libraries or macros. */
export function withNoLibraries(languages: LanguageTable): LanguageTable {
  const isPersonal = (flag = ''): boolean => /^-(D|I|i(quote|system|dirafter|nclude))/.test(flag);
  const takesNext = (flag = ''): boolean => /^-(D|I|i[a-z]+)$/.test(flag) && isPersonal(flag);
  return languages.map((language) => ({
    ...language,
    sources: { ...NO_LINKS, keepsBytes: language.sources.keepsBytes },
    flags: language.flags?.filter((flag, index, flags) => !isPersonal(flag) && !takesNext(flags[index - 1])),
    env: Object.fromEntries(Object.entries(language.env ?? {}).filter(([name]) => !/.PATH$/.test(name))),
  }));
}

function notBundled({ path }: Source, { name }: Language, languages: LanguageTable): string {
  const names = languages.filter(({ bundler }) => bundler).map((language) => language.name);
  return `${basename(path)} is ${name}. Only ${listOf(names, names.length)} are bundled.`;
}
