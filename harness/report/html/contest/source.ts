import { html, type Markup } from '../markup.ts';

export const SOURCE_STYLE = `
.source { counter-reset: line; padding-left: 0; }
.source span { display: block; padding-left: 3.6em; text-indent: -3.6em; }
.source span::before { counter-increment: line; content: counter(line); display: inline-block; width: 3.6em; padding-right: .8em; text-align: right; text-indent: 0; color: var(--soft); }
.source .shared { background: color-mix(in srgb, var(--open) 18%, transparent); }
.source-card { padding: .75rem 1rem 1rem; }
`;

/** A source with its line numbers, which are not copied with it. Lines count from 1. */
export function sourceListing(text: string, marked: readonly number[] = []): Markup {
  const shared = new Set(marked);
  const lines = text.trimEnd().replaceAll('\t', '    ').split(/\r?\n/);
  return html`<pre class="source">${lines.map((line, place) => html`<span${shared.has(place + 1) && html` class="shared"`}>${line}</span>`)}</pre>`;
}
