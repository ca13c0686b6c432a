import { extname, parse } from 'node:path';
import { describeExpectation } from '../../model/expectation.ts';
import type { DraftFile, DraftSubmission } from '../draft.ts';
import { isSource } from '../formats/programs.ts';
import { safePath, uniqueNamer } from './names.ts';

export interface ImportedVariant {
  readonly submission: DraftSubmission;
  /** Of its file or folder in solutions/<id>/. */
  readonly name: string;
  readonly files: readonly DraftFile[];
}

const COMMENTS: readonly (readonly [RegExp, string])[] = [
  [/^\.(?:py[23]?|pypy|rb|sh|bash|pl|awk|jl|r|nim|cr)$/i, '# %'],
  [/^\.(?:hs|lua|adb)$/i, '-- %'],
  [/^\.ml$/i, '(* % *)'],
  [/^\.(?:lisp|cl|scm|rkt|clj)$/i, '; %'],
];

/** A BOM, a `#!` line, PHP's opening and Python's encoding line only work where they are. */
const FIXED_START =
  /^(?:\xef\xbb\xbf)?(?:#!.*\r?\n)?(?:<\?php\s*\n)?(?:(?:#.*)?\r?\n(?=#.*coding[:=]))?(?:#.*coding[:=].*\r?\n)?/;

/** A submission keeps its name, with its label in front where the name alone would be ambiguous. */
export function variantsOf(submissions: readonly DraftSubmission[]): ImportedVariant[] {
  const unique = uniqueNamer();
  const labels = new Map<string, Set<string>>();
  const stemOf = ({ name }: DraftSubmission) => parse(name).name.toLowerCase();
  for (const one of submissions)
    labels.set(stemOf(one), (labels.get(stemOf(one)) ?? new Set()).add(one.label));
  return submissions.map((submission) => {
    const { entry, label, files } = submission;
    const isFile = entry !== undefined && files.length === 1;
    const own = safePath(entry === undefined || isFile ? submission.name : parse(entry).name);
    const isClear =
      labels.get(stemOf(submission))?.size === 1 && !/^(?:_|(?:all|reference)(?:\.|$))/i.test(own);
    const name = unique(isClear ? own : `${safePath(label).replace(/^_+/, '')}-${own}`);
    const pathOf = (path: string) =>
      isFile ? name : `${name}/${path === entry ? `main${extname(path)}` : path}`;
    const declared = (path: string) => (entry === undefined ? isSource({ name: path }) : path === entry);
    return {
      submission,
      name,
      files: files.map(({ path, data }) => ({
        path: pathOf(path),
        data: declared(path) ? withComment(path, data, declarationOf(submission)) : data,
      })),
    };
  });
}

/** A package's label says that some case gets its verdict, which need not be the first to fail. */
function declarationOf({ expectation }: DraftSubmission): string {
  const { verdicts } = expectation;
  const onSomeCase = verdicts.length > 0 && !verdicts.includes('AC') && !verdicts.includes('CE');
  return `expect: ${describeExpectation({ ...expectation, onSomeCase })}`;
}

/** Puts a comment as near the top of the source as it can go. */
export function withComment(path: string, source: Buffer, text: string): Buffer {
  const form = COMMENTS.find(([extension]) => extension.test(extname(path)))?.[1] ?? '// %';
  const start = FIXED_START.exec(source.toString('latin1', 0, 1024))?.[0].length ?? 0;
  const comment = form.replace('%', text) + (source.includes('\r\n') ? '\r\n' : '\n');
  return Buffer.concat([source.subarray(0, start), Buffer.from(comment), source.subarray(start)]);
}
