import type { DraftFile } from '../draft.ts';
import { type Folder, filesBelow, pathWithin } from '../package/tree.ts';

const DOCUMENT = /\.(?:tex|md|pdf|txt|png|jpe?g|gif|svg)$/i;

/** English where there is a choice. */
export function preferredLanguage<T extends { readonly name: string }>(choices: readonly T[]): T | undefined {
  return choices.find(({ name }) => /(?:^|[._])en(?:glish)?(?:\.|$)/.test(name)) ?? choices[0];
}

/** Documents and pictures only. */
export function statementFiles(folder: Folder | undefined): DraftFile[] {
  if (!folder) return [];
  return filesBelow(folder).flatMap((file) =>
    DOCUMENT.test(file.name) && 'size' in file.content
      ? [{ path: pathWithin(folder, file), data: file.content }]
      : [],
  );
}

const ARGUMENT = String.raw`\{([^{}]*)\}`;
const TEX_RULES: readonly (readonly [string, string])[] = [
  [String.raw`^[ \t]*%.*\n|(?<!\\)%.*`, ''],
  [String.raw`\\(?:problemname|begin\{problem\}|illustration|includegraphics).*`, ''],
  [String.raw`\\(?:sub)*section\*?${ARGUMENT}`, '\n## $1\n'],
  [String.raw`\\(Input|Output)File\b|\\(Interaction|Scoring|Notes?)\b`, '\n## $1$2\n'],
  [String.raw`\\(?:emph|textit)${ARGUMENT}`, '*$1*'],
  [String.raw`\\textbf${ARGUMENT}`, '**$1**'],
  ["``|''", '"'],
  [String.raw`\\(?:texttt|t)${ARGUMENT}`, '`$1`'],
  [String.raw`^[ \t]*\\item\s*`, '- '],
  [
    String.raw`\\(?:begin|end)\{(?:itemize|enumerate|center|problem|example)\}|\\(?:Examples?|exmpfile|noindent)\b\S*`,
    '',
  ],
  [String.raw`(?<!\\)~`, ' '],
  [String.raw`\n{3,}`, '\n\n'],
];

/** Enough to read a statement in a terminal. Formulas, tables and unknown commands stay as they are. */
export function texToMarkdown(tex: string): string {
  return TEX_RULES.reduce((text, [pattern, put]) => text.replace(new RegExp(pattern, 'gm'), put), tex).trim();
}
