import type { CheckedReport } from '../../contracts/comparison.ts';
import type { JudgeReport, SolutionReport } from '../../contracts/report.ts';
import { type CaseResult, timeOf } from '../../model/result.ts';
import { formatKiB, formatMs } from '../../model/units.ts';
import { isFailure } from '../../model/verdict.ts';
import { disagreementTexts, faultText, firstFailure } from '../words/agreement.ts';
import { badge, detailId, hasDetail } from './details.ts';
import { html, type Markup } from './markup.ts';

/** Every solution on every case, then a line on each that is rejected. */
export function gridSection(report: JudgeReport, checked: CheckedReport | undefined): Markup {
  const telling = new Set(checked?.tellingCases);
  const splits = checked ? disagreementTexts(checked) : [];
  const hasDetails = report.solutions.some(({ cases }) => cases.some(hasDetail));
  return html`<section id="verdicts">
<h2>Verdicts</h2>
<p class="soft">One run on each case. ${telling.size > 0 && 'A starred case tells the solutions apart.'}
${hasDetails && 'Click an outlined cell for its input and output.'}</p>
<div class="card scroll" tabindex="0">${report.solutions.length === 1 ? caseTable(report) : gridTable(report, telling)}</div>
<ul class="faults">${report.solutions.map(faultItem)}</ul>
${
  splits.length > 0 &&
  html`<div class="note">With no answer to check against, the outputs differ:<ul>${splits.map((split) => html`<li>${split}</li>`)}</ul></div>`
}
</section>`;
}

function gridTable(report: JudgeReport, telling: ReadonlySet<string>): Markup {
  const { solutions, caseNames, maxScore } = report;
  const heads = caseNames.map((name) =>
    telling.has(name) ? html`<th class="telling">${name} ★</th>` : html`<th>${name}</th>`,
  );
  const rows = solutions.map(
    (solution, row) => html`<tr>${nameCell(solution)}
<td class="total">${badge(solution.verdict)} ${solution.passed}/${caseNames.length}</td>
${maxScore !== null && html`<td class="number">${scoreOf(solution)}</td>`}
${caseNames.map((_, place) => caseCell(solution.cases[place], detailId(row, place)))}</tr>`,
  );
  return html`<table class="grid">
<thead><tr><th>Solution</th><th>Passed</th>${maxScore !== null && html`<th class="number">Score of ${maxScore}</th>`}${heads}</tr></thead>
<tbody>${rows}</tbody></table>`;
}

/** One solution reads better with a row for each case. */
function caseTable({ solutions: [solution], maxScore }: JudgeReport): Markup {
  const rows = solution.cases.map(
    (result, place) => html`<tr><th scope="row">${result.name}</th>${caseCell(result, detailId(0, place))}
<td class="number">${result.memoryKiB !== null && formatKiB(result.memoryKiB)}</td><td class="wide">${result.message}</td></tr>`,
  );
  return html`<table class="grid"><thead><tr><th>Case</th><th>Verdict</th><th class="number">Memory</th><th></th></tr></thead>
<tbody>${rows}${maxScore !== null && html`<tr><th scope="row">Score</th><td colspan="3">${scoreOf(solution)} of ${maxScore}</td></tr>`}</tbody></table>`;
}

export function nameCell({ name, language }: SolutionReport): Markup {
  return html`<th scope="row">${name} <small>${language}</small></th>`;
}

function scoreOf({ score }: SolutionReport): number | string {
  return score === null ? '-' : Number(score.toFixed(2));
}

function caseCell(result: CaseResult | undefined, id: string): Markup {
  if (!result) return html`<td></td>`;
  const ms = timeOf(result);
  const content = html`${badge(result.verdict)} ${ms !== null && formatMs(ms)}`;
  const tip = result.memoryKiB === null ? result.message : formatKiB(result.memoryKiB);
  return hasDetail(result)
    ? html`<td><button class="cell ${isFailure(result.verdict) && 'failed'}" popovertarget="${id}" title="${tip}">${content}</button></td>`
    : html`<td><span class="cell" title="${tip}">${content}</span></td>`;
}

function faultItem(solution: SolutionReport, row: number): Markup | false {
  const failure = firstFailure(solution);
  const id = detailId(row, failure && solution.cases.indexOf(failure));
  return (
    isFailure(solution.verdict) &&
    html`<li>${badge(solution.verdict)} <button class="link" popovertarget="${id}">${solution.name}${failure && ` on ${failure.name}`}</button>
<span class="soft">${faultText(solution)}${solution.expected && solution.asDeclared && ' (as it declares)'}</span></li>`
  );
}
