import type { MarkedToken, Token, Tokens } from 'marked';
import { htmlText } from '../../markdown/html.ts';
import { lex, sampleLabelOf } from '../../markdown/lex.ts';
import { type Content, exactText, html, type Markup, messageLines } from '../markup.ts';
import { inlineHtml, proseHtml, type StatementSources, tagHtml } from './inline.ts';

/** Markdown as HTML. It is built from the tokens, so nothing that the statement says can become a tag. */
export function markdownHtml(sources: StatementSources, markdown: string): Content {
  return blocksHtml(sources, lex(markdown));
}

/** An input and its output side by side, or any one of them alone. */
export function sampleHtml(parts: readonly { readonly label: string; readonly text: string }[]): Markup {
  const figures = parts.map(
    ({ label, text }) =>
      html`<figure><figcaption>${label}</figcaption><pre class="copyable">${exactText(text)}</pre></figure>`,
  );
  return html`<div class="sample">${figures}</div>`;
}

function blocksHtml(sources: StatementSources, tokens: readonly Token[]): Content {
  const blocks = tokens.filter(({ type }) => type !== 'space') as MarkedToken[];
  const parts = blocks.map((token) => {
    const label = token.type === 'code' && sampleLabelOf(token.lang);
    return label ? { label, text: token.text && `${token.text}\n` } : undefined;
  });
  return blocks.map((token, place) => {
    const [previous, part, next] = [parts[place - 1], parts[place], parts[place + 1]];
    if (!part) return blockHtml(sources, token);
    if (part.label === 'output' && previous?.label === 'input') return false;
    return sampleHtml(part.label === 'input' && next?.label === 'output' ? [part, next] : [part]);
  });
}

function blockHtml(sources: StatementSources, token: MarkedToken): Content {
  switch (token.type) {
    case 'heading': {
      const level = Math.min(4, Math.max(2, token.depth));
      return html`<h${level}>${inlineHtml(sources, token.tokens)}</h${level}>`;
    }
    case 'paragraph':
      return html`<p>${inlineHtml(sources, token.tokens)}</p>`;
    case 'text':
      return inlineHtml(sources, token.tokens ?? [token]);
    case 'code':
      return html`<pre>${messageLines(token.text)}</pre>`;
    case 'list': {
      const items = token.items.map((item) => html`<li>${blocksHtml(sources, item.tokens)}</li>`);
      return token.ordered ? html`<ol start="${token.start}">${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case 'blockquote':
      return html`<blockquote>${blocksHtml(sources, token.tokens)}</blockquote>`;
    case 'table':
      return tableHtml(sources, token);
    case 'html':
      return rawHtml(sources, token.text);
    case 'hr':
      return html`<hr>`;
    default:
      return false;
  }
}

function tableHtml(sources: StatementSources, { header, rows }: Tokens.Table): Markup {
  const cellsOf = (tag: 'th' | 'td', row: readonly Tokens.TableCell[]): Content =>
    row.map(({ tokens, align }) => html`<${tag} class="${align}">${inlineHtml(sources, tokens)}</${tag}>`);
  const body = rows.map((row) => html`<tr>${cellsOf('td', row)}</tr>`);
  return html`<table><thead><tr>${cellsOf('th', header)}</tr></thead><tbody>${body}</tbody></table>`;
}

/** A block of HTML gives its text, with the formulas in that, and its pictures. */
function rawHtml(sources: StatementSources, source: string): Content {
  // Splitting at a captured pattern puts each match at an odd index.
  return source.split(/(<img\b[^>]*>)/i).map((piece, index) => {
    if (index % 2 === 1) return html`<p>${tagHtml(sources, piece)}</p>`;
    const lines = htmlText(piece).split('\n');
    return lines
      .filter((line) => line.trim())
      .map((line) => html`<p class="spaced">${lineHtml(sources, line)}</p>`);
  });
}

function lineHtml(sources: StatementSources, line: string): Content {
  const [first] = lex(line) as MarkedToken[];
  return first?.type === 'paragraph' && line.includes('$')
    ? inlineHtml(sources, first.tokens)
    : proseHtml(line);
}
