import type { Explanation } from '../../model/result.ts';
import { type Content, html, messageLines } from './markup.ts';

/** What the problem's explainer said and drew. */
export function explanationBlock({ reason, drawing, replay }: Explanation): Content {
  const frames = replay?.map(
    ({ caption, picture }) =>
      html`<figure><figcaption>${caption}</figcaption>${picture && html`<pre class="picture">${messageLines(picture)}</pre>`}</figure>`,
  );
  return [
    reason && html`<p class="note">${reason}</p>`,
    drawing && html`<h4>The input, drawn</h4><pre class="picture">${messageLines(drawing)}</pre>`,
    frames && html`<h4>Replay</h4><div class="replay">${frames}</div>`,
  ];
}
