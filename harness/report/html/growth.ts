import type { CompareReport } from '../../contracts/comparison.ts';
import {
  callModelText,
  GROWTH_KEY,
  type GrownSolution,
  grown,
  growthFaults,
  modelText,
  plotsOf,
  reachText,
} from '../words/growth.ts';
import { type Content, html, type Markup } from './markup.ts';
import { curveKey, plotFigures } from './plot.ts';

export function growthSection(report: CompareReport): Content {
  const solutions = grown(report);
  if (solutions.length === 0) return false;
  const hasCalls = solutions.some(({ growth }) => growth.callModel);
  return html`<section id="growth">
<h2>Growth</h2>
<p class="soft">${GROWTH_KEY}</p>
<div class="plots">${plotsOf(solutions).map(plotFigures)}</div>
<div class="card figures"><table>
<thead><tr><th>Solution</th><th>Time grows</th><th>Memory grows</th>${hasCalls && html`<th>Calls grow</th>`}<th class="number">Reached</th></tr></thead>
<tbody>${solutions.map((solution, place) => modelRow(solution, place, hasCalls))}</tbody></table></div>
${growthFaults(solutions).map((fault) => html`<p class="note">${fault}</p>`)}
</section>`;
}

function modelRow({ name, growth }: GrownSolution, place: number, hasCalls: boolean): Markup {
  const models = [growth.timeModel, growth.memoryModel].map(
    (model) => html`<td class="${'sizes' in model ? 'fitted' : 'soft'}">${modelText(model)}</td>`,
  );
  return html`<tr><th scope="row">${curveKey(place)} ${name}</th>
${models}${hasCalls && html`<td class="fitted">${callModelText(growth) ?? '-'}</td>`}<td class="number">${reachText(growth)}</td></tr>`;
}
