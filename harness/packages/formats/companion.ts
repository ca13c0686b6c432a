import { z } from 'zod';
import { type Draft, type Notify, unsupported } from '../draft.ts';
import { type PackageFile, textOf } from '../package/tree.ts';
import { idFromAddress } from './address.ts';
import { readSettings } from './settings.ts';

const stream = z.object({ type: z.string(), fileName: z.string().optional() }).optional();

const schema = z.object({
  name: z.string(),
  group: z.string().optional(),
  url: z.string().default(''),
  interactive: z.boolean().nullish(),
  timeLimit: z.number().nonnegative().nullish(),
  memoryLimit: z.number().nonnegative().nullish(),
  tests: z.array(z.object({ input: z.string(), output: z.string() })),
  input: stream,
  output: stream,
  customCheckerPath: z.string().nullish(),
  batch: z.object({ id: z.string(), size: z.number() }).optional(),
});

export interface SentProblem {
  readonly draft: Draft;
  /** The problems of one contest share a batch. */
  readonly batch?: { readonly id: string; readonly size: number };
}

/** cph stores what Competitive Companion sent, with the cases that its user added. */
export function readCph(file: PackageFile, notify: Notify): Draft {
  return { ...readCompanion(textOf(file), file.path, notify).draft, format: 'cph' };
}

export function readCompanion(json: string, where: string, notify: Notify): SentProblem {
  const problem = readSettings(where, schema, () => JSON.parse(json));
  const { name, url, tests, interactive, input, output, memoryLimit } = problem;
  if (problem.customCheckerPath) throw unsupported(where, "cph's own kind of checker (customCheckerPath)");
  if (interactive) {
    notify('It is interactive, and no interactor came with it. Its samples are in the statement, not cases.');
  }
  if (input?.type === 'regex') notify('The site has solutions read a downloaded file. Here they read stdin.');
  const dialogues = tests.map((test) => `The judge:\n${test.input}\nThe solution:\n${test.output}`);
  const draft: Draft = {
    format: 'Competitive Companion',
    id: idFromAddress(url) ?? name.replace(/^Local: /, ''),
    title: name,
    source: problem.group || undefined,
    url: /^https?:/.test(url) ? url : undefined,
    limits: {
      cpuMs: problem.timeLimit || undefined,
      memoryKiB: memoryLimit ? memoryLimit * 1024 : undefined,
    },
    inputFile: input?.type === 'file' ? input.fileName : undefined,
    outputFile: output?.type === 'file' ? output.fileName : undefined,
    isInteractive: interactive || undefined,
    statement: interactive ? { markdown: '', files: [], dialogues } : undefined,
    cases: (interactive ? [] : tests).map((test, index) => ({
      name: `sample-${index + 1}`,
      sample: true,
      input: Buffer.from(test.input),
      // In cph, an answer left blank is one that nobody has worked out.
      answer: test.output === '' ? undefined : Buffer.from(test.output),
    })),
  };
  return { draft, batch: problem.batch };
}
