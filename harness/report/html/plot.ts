import { type Axis, logAxis, sizeAxis } from '../axis.ts';
import { type Curve, MOST_CURVES, markOf, type Plot } from '../words/growth.ts';
import { html, type Markup, percent } from './markup.ts';

/** The height of a curve's letter, as a share of the plot's. */
const LETTER_HEIGHT = 0.055;

/** One figure for every eight curves. They share their axes, so that curves can be compared across them. */
export function plotFigures({ title, curves, format, unit }: Plot): Markup[] {
  const points = curves.flatMap((curve) => curve.points);
  const across = sizeAxis(points.map(({ size }) => size));
  const up = logAxis(
    points.map(({ value }) => value),
    7,
    unit,
  );
  const y = (value: number): string => percent(1 - up.place(value));
  const levels = up.ticks.map(
    (tick) =>
      html`<line class="rule" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text y="${y(tick)}" dx="-8" dy="4" text-anchor="end">${format(tick)}</text>`,
  );
  const sizes = across.ticks.map(
    (tick) =>
      html`<text x="${percent(across.place(tick))}" y="100%" dy="18" text-anchor="middle">${tick}</text>`,
  );
  return Array.from({ length: Math.ceil(curves.length / MOST_CURVES) }, (_, figure) => {
    const shown = curves.slice(figure * MOST_CURVES, (figure + 1) * MOST_CURVES);
    const letterTops = spreadOut(shown.map((curve) => 1 - up.place(lastPoint(curve).value)));
    const drawn = shown.map((curve, index) => drawCurve(curve, { across, up, format }, letterTops[index]));
    const legend = shown.map(({ name, place }) => html`<li>${curveKey(place)} ${name}</li>`);
    return html`<figure class="card"><figcaption>${title} against size <small>logarithmic ${across.isLog ? 'scales' : 'scale'}</small></figcaption>
<div class="plot"><svg role="img" aria-label="${title} against size">${levels}${sizes}${drawn}
<text x="50%" y="100%" dy="36" text-anchor="middle">Input size</text></svg></div><ul class="legend">${legend}</ul></figure>`;
  });
}

/** A curve's letter, in its colour. */
export function curveKey(place: number): Markup {
  return html`<span class="key curve-${place % MOST_CURVES}">${markOf(place)}</span>`;
}

function drawCurve(
  curve: Curve,
  { across, up, format }: { across: Axis; up: Axis } & Pick<Plot, 'format'>,
  letterTop: number,
): Markup {
  const { name, place, points } = curve;
  const x = (size: number): string => percent(across.place(size));
  const y = (value: number): string => percent(1 - up.place(value));
  const marks = points.map(({ size, value }, at) => {
    const next = points[at + 1];
    return html`${next && html`<line x1="${x(size)}" y1="${y(value)}" x2="${x(next.size)}" y2="${y(next.value)}"/>`}
<circle cx="${x(size)}" cy="${y(value)}" r="3"><title>${name}, size ${size}: ${format(value)}</title></circle>`;
  });
  return html`<g class="curve curve-${place % MOST_CURVES}">${marks}<text x="${x(lastPoint(curve).size)}" y="${percent(letterTop)}" dx="7" dy="4">${markOf(place)}</text></g>`;
}

function lastPoint({ points }: Curve): Curve['points'][number] {
  return points[points.length - 1];
}

/** Moves positions between 0 and 1 apart until each has room for a letter. They keep their order. */
function spreadOut(wanted: readonly number[]): number[] {
  const placed = [...wanted];
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  let least = 0;
  for (const [rank, index] of order.entries()) {
    const most = 1 - (order.length - 1 - rank) * LETTER_HEIGHT;
    placed[index] = Math.min(most, Math.max(least, wanted[index]));
    least = placed[index] + LETTER_HEIGHT;
  }
  return placed;
}
