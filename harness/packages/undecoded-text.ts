import { isUtf8 } from 'node:buffer';
import type { Draft, Notify } from './draft.ts';
import { bytesOf, dataOf, type Folder, filesBelow } from './package/tree.ts';

/**
 * No encoding is guessed. A file that was read as text and is not UTF-8 is copied, byte for byte, to the problem's
 * statement/ folder, and any title or statement that came out of it garbled is dropped.
 */
export function withoutUndecodedText(draft: Draft, root: Folder, notify: Notify): Draft {
  const undecoded = filesBelow(root).filter((file) => file.readAs === 'text' && !isUtf8(bytesOf(file)));
  if (undecoded.length === 0) return draft;
  for (const { path, name } of undecoded) {
    notify(`${path} is not UTF-8, so its text is not shown. It is kept as it is, in statement/${name}.`);
  }
  const isDecoded = (text: string): boolean => !text.includes('\ufffd');
  const decoded = (text?: string) => (text !== undefined && isDecoded(text) ? text : undefined);
  const { markdown, files = [], dialogues } = draft.statement ?? {};
  const kept = undecoded.map((file) => ({ path: file.name, data: dataOf(file) }));
  return {
    ...draft,
    title: decoded(draft.title),
    source: decoded(draft.source),
    statement: {
      markdown: decoded(markdown) ?? '',
      files: [...files.filter(({ path }) => !kept.some((one) => one.path === path)), ...kept],
      dialogues: dialogues?.filter(isDecoded),
    },
  };
}
