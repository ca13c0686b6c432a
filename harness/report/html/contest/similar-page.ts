import type { SimilarPair } from '../../../contracts/contest-report.ts';
import { countOf } from '../../../model/units.ts';
import { htmlDocument } from '../document.ts';
import { html } from '../markup.ts';
import { SOURCE_STYLE, sourceListing } from './source.ts';

const STYLE = '.side-by-side { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem; }';

export function similarPage(pairs: readonly SimilarPair[], sourceOf: (file: string) => string): string {
  return htmlDocument({
    title: 'Sources that are alike',
    heading: 'Sources that are alike',
    facts: [
      countOf(pairs.length, 'pair'),
      'marked lines match once names, comments and layout are set aside',
    ],
    headline: 'These are for you to look at, and prove nothing: people who were taught together write alike.',
    body: pairs.map(
      ({ problem, similarity, sources }) => html`<section>
<h2>${problem}: ${sources[0].contestant} and ${sources[1].contestant} <small>${Math.round(100 * similarity)}% alike</small></h2>
<div class="card source-card side-by-side">${sources.map(({ file, lines }) => html`<div><h3>${file}</h3>${sourceListing(sourceOf(file), lines)}</div>`)}</div>
</section>`,
    ),
    style: SOURCE_STYLE + STYLE,
  });
}
