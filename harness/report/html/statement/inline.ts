import type { MarkedToken, Token, Tokens } from 'marked';
import temml from 'temml';
import { messageOf } from '../../../model/errors.ts';
import { decodeEntities, inlineTagText } from '../../markdown/html.ts';
import { type Content, html, Markup } from '../markup.ts';

/** What a statement's page needs from outside. */
export interface StatementSources {
  /** A `data:` address for a picture in the problem's folder. Undefined if there is no such picture. */
  imageAddress(path: string): string | undefined;
  /** Told of whatever the page cannot show as it was meant. */
  warn(message: string): void;
}

/** The only HTML of a statement that reaches the page as HTML. */
const HARMLESS_TAG = /^<\/?(sub|sup|b|i|u|em|strong|code|var|br)\s*\/?>$/i;
const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;

export function inlineHtml(sources: StatementSources, tokens: readonly Token[]): Content {
  return tokens.map((token, place) => {
    if (token.type === 'formula') return formulaHtml(sources, token);
    // Stars in the middle of a word are a product, as in 2*n*m.
    const isProduct = token.type === 'em' && /[a-z\d)]$/i.test(tokens[place - 1]?.raw ?? '');
    return isProduct ? proseHtml(token.raw) : spanHtml(sources, token as MarkedToken);
  });
}

/** In prose an odd space is only layout, and is not pointed out. */
export function proseHtml(text: string): Content {
  return text.replace(/[\p{Zs}\t\n]/gu, ' ').replaceAll('\u200b', '');
}

/** Temml makes MathML, which a browser sets with no script or font of ours. It refuses `\href` and the like. */
function formulaHtml({ warn }: StatementSources, { text, raw, isDisplayed }: Tokens.Generic): Content {
  try {
    return new Markup(temml.renderToString(text, { displayMode: isDisplayed, throwOnError: true }));
  } catch (error) {
    warn(
      `The formula ${raw} is shown as it was typed: ${messageOf(error)
        .split(/ at position|\n/)[0]
        .trim()}`,
    );
    return html`<code>${proseHtml(raw)}</code>`;
  }
}

function spanHtml(sources: StatementSources, token: MarkedToken): Content {
  switch (token.type) {
    case 'strong':
      return html`<strong>${inlineHtml(sources, token.tokens)}</strong>`;
    case 'em':
      return html`<em>${inlineHtml(sources, token.tokens)}</em>`;
    case 'del':
      return html`<del>${inlineHtml(sources, token.tokens)}</del>`;
    case 'codespan':
      return html`<code>${proseHtml(token.text)}</code>`;
    case 'link': {
      const text = inlineHtml(sources, token.tokens);
      return WEB_ADDRESS.test(token.href) ? html`<a href="${token.href}">${text}</a>` : text;
    }
    case 'image':
      return imageHtml(sources, token.href, token.text);
    case 'br':
      return html`<br>`;
    case 'html':
      return tagHtml(sources, token.text);
    case 'escape':
      return proseHtml(token.text);
    default:
      return proseHtml(decodeEntities(token.raw));
  }
}

export function tagHtml(sources: StatementSources, tag: string): Content {
  if (HARMLESS_TAG.test(tag)) return new Markup(tag);
  const path = /^<img\b[^>]*\ssrc=["']([^"']*)/i.exec(tag)?.[1];
  return path === undefined ? proseHtml(inlineTagText(tag)) : imageHtml(sources, path, '');
}

function imageHtml({ imageAddress, warn }: StatementSources, path: string, description: string): Content {
  const address = imageAddress(path);
  if (address) return html`<img src="${address}" alt="${description}">`;
  warn(
    `The picture ${path} is left out: the page holds only pictures from the problem's folder, up to 8 MiB each.`,
  );
  return html`<span class="soft">[picture: ${description || path}]</span>`;
}
