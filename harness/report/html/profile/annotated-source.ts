import type { LineShare } from '../../../model/profile/shares.ts';
import { visibleLines } from '../../visible.ts';
import { formatPercent } from '../../words/profile.ts';
import { html, type Markup } from '../markup.ts';

/** Made of indices, so that no user's text reaches an id. */
export function lineId(fileIndex: number, line: number): string {
  return `line-${fileIndex}-${line}`;
}

/** A file's text, with each line's share beside it and behind it as a bar. */
export function annotatedSource(
  texts: readonly string[],
  shares: readonly LineShare[],
  fileIndex: number,
): Markup {
  const byLine = new Map(shares.map((share) => [share.line, share]));
  const rows = texts.map((text, index) => {
    const { share, libraryCall } = byLine.get(index + 1) ?? {};
    const bar = share !== undefined && html` class="sampled" style="--share: ${formatPercent(share)}"`;
    return html`<tr id="${lineId(fileIndex, index + 1)}"${bar}><td class="number">${share !== undefined && formatPercent(share)}</td>
<td class="number soft">${index + 1}</td><td class="code">${visibleLines(text)}${libraryCall && html`  <small>mostly in ${libraryCall}</small>`}</td></tr>`;
  });
  return html`<div class="card"><table class="source">${rows}</table></div>`;
}
