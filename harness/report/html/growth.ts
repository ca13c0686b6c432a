import type { CompareReport } from '../../contracts/comparison.ts';
import { logAxis, sizeAxis } from '../axis.ts';
import {
  GROWTH_KEY,
  type GrownSolution,
  grown,
  growthFaults,
  MOST_CURVES,
  markOf,
  modelText,
  type Plot,
  plotsOf,
  reachText,
} from '../words/growth.ts';
import { type Content, html, type Markup, percent } from './markup.ts';

export function growthSection(report: CompareReport): Content {
  const solutions = grown(report);
  if (solutions.length === 0) return false;
  return html`<section id="growth">
<h2>Growth</h2>
<p class="soft">${GROWTH_KEY}</p>
<div class="plots">${plotsOf(solutions).map(figure)}</div>
<div class="card scroll" tabindex="0"><table>
<thead><tr><th>Solution</th><th>Time grows</th><th>Memory grows</th><th class="number">Reached</th></tr></thead>
<tbody>${solutions.map(modelRow)}</tbody></table></div>
${growthFaults(solutions).map((fault) => html`<p class="note">${fault}</p>`)}
</section>`;
}

function modelRow({ name, growth }: GrownSolution, place: number): Markup {
  const models = [growth.timeModel, growth.memoryModel].map(
    (model) => html`<td class="${'sizes' in model ? 'fitted' : 'soft'}">${modelText(model)}</td>`,
  );
  return html`<tr><th scope="row">${place < MOST_CURVES && html`<span class="key curve-${place}">${markOf(place)}</span>`} ${name}</th>
${models}<td class="number">${reachText(growth)}</td></tr>`;
}

/** Letters whose curves end this close, as a share of the height, are set side by side. */
const LETTER_HEIGHT = 0.05;

function figure({ title, curves, format, unit }: Plot): Markup {
  const all = curves.flatMap(({ points }) => points);
  const across = sizeAxis(all.map(({ size }) => size));
  const up = logAxis(
    all.map(({ value }) => value),
    7,
    unit,
  );
  const x = (size: number): string => percent(across.place(size));
  const y = (value: number): string => percent(1 - up.place(value));
  const ends = curves.map(({ points }) => points[points.length - 1]);
  const drawn = curves.map(({ name, place, points }, index) => {
    const end = ends[index];
    const crowd = ends
      .slice(0, index)
      .filter(
        ({ size, value }) =>
          size === end.size && Math.abs(up.place(value) - up.place(end.value)) < LETTER_HEIGHT,
      );
    const marks = points.map(({ size, value }, at) => {
      const next = points[at + 1];
      return html`${next && html`<line x1="${x(size)}" y1="${y(value)}" x2="${x(next.size)}" y2="${y(next.value)}"/>`}
<circle cx="${x(size)}" cy="${y(value)}" r="3"><title>${name}, size ${size}: ${format(value)}</title></circle>`;
    });
    return html`<g class="curve curve-${place}">${marks}<text x="${x(end.size)}" y="${y(end.value)}" dx="${7 + 9 * crowd.length}" dy="4">${markOf(place)}</text></g>`;
  });
  const levels = up.ticks.map(
    (tick) =>
      html`<line class="rule" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text y="${y(tick)}" dx="-8" dy="4" text-anchor="end">${format(tick)}</text>`,
  );
  const sizes = across.ticks.map(
    (tick) => html`<text x="${x(tick)}" y="100%" dy="18" text-anchor="middle">${tick}</text>`,
  );
  return html`<figure class="card"><figcaption>${title} against size <small>logarithmic ${across.isLog ? 'scales' : 'scale'}</small></figcaption>
<div class="plot"><svg role="img" aria-label="${title} against size">${levels}${sizes}${drawn}</svg></div></figure>`;
}
