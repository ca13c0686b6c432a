import escapeHtml from 'escape-html';
import { visible, visibleData, visibleLines } from '../visible.ts';

/** Text that is already HTML. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Whatever is put into the template is escaped, unless it is markup itself. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(parts.reduce((all, part, index) => all + sourceOf(contents[index - 1]) + part));
}

/** A message of several lines, for a `pre`. */
export function messageLines(text: string): Markup {
  return lines(visibleLines(text.trimEnd()));
}

/** An input or an output, for a `pre`. */
export function dataLines(text: string): Markup {
  return lines(text.replace(/\n$/, '').split('\n').map(visibleData));
}

/** A place from 0 to 1, as an SVG length. Charts are laid out in these, so their text keeps its size at any width. */
export function percent(place: number): string {
  return `${(100 * place).toFixed(2)}%`;
}

function lines(texts: readonly string[]): Markup {
  return html`${texts.map((text) => html`${text}<br>`)}`;
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  return content === false || content === null || content === undefined
    ? ''
    : escapeHtml(visible(`${content}`));
}
