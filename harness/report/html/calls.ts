import type { CompareReport } from '../../contracts/comparison.ts';
import { countOf } from '../../model/units.ts';
import { CALLS_KEY, type CountedSolution, counted, formatCount, timeTexts } from '../words/calls.ts';
import { nameCell } from './grid.ts';
import { type Content, html, type Markup } from './markup.ts';

export function callsSection(report: CompareReport): Content {
  const solutions = counted(report);
  if (solutions.length === 0) return false;
  return html`<section id="calls">
<h2>Calls</h2>
<p class="soft">Summed over ${countOf(report.caseNames.length, 'case')}. ${CALLS_KEY}</p>
<div class="card figures"><table>
<thead><tr><th>Solution</th><th class="number">Calls</th><th class="number">Time</th><th class="number">Per call</th><th>By function</th></tr></thead>
<tbody>${solutions.map(callRow)}</tbody></table></div>
</section>`;
}

function callRow(solution: CountedSolution): Markup {
  const { total, functions } = solution.calls;
  const { time, perCall } = timeTexts(solution);
  const counts = functions.map(
    ({ name, file, line, count }) =>
      html`<div>${name} <b>${formatCount(count)}</b> <small>${file}:${line}</small></div>`,
  );
  return html`<tr>${nameCell(solution)}${[formatCount(total), time, perCall].map((text) => html`<td class="number">${text}</td>`)}
<td>${counts}</td></tr>`;
}
