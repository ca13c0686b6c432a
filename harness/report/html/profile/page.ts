import type { ProfileReport } from '../../../contracts/profile-report.ts';
import {
  formatPercent,
  outcomeText,
  profileCautions,
  samplesText,
  sourceLines,
} from '../../words/profile.ts';
import { htmlDocument } from '../document.ts';
import { type Content, html, messageLines } from '../markup.ts';
import { annotatedSource, lineId } from './annotated-source.ts';
import { flameGraph } from './flame-graph.ts';

const STYLE = `
.flame { display: block; }
.flame rect { stroke: var(--card); stroke-width: 1.5; }
.flame .own rect { fill: light-dark(#ffc48a, #7a4416); }
.flame .library rect { fill: light-dark(#d5dbe3, #39414d); }
.flame text { fill: var(--text); font-size: 12px; }
.flame a:hover rect { stroke: var(--link); }
.source { margin: .5rem 0; font: .85rem/1.45 ui-monospace, monospace; }
.source tr > td { padding: 0 .6rem; border: 0; vertical-align: top; }
.source .code { width: 100%; white-space: pre-wrap; }
.source tr { scroll-margin-top: 30vh; }
.source tr:target { outline: 1px solid var(--link); }
.sampled td:first-child { font-weight: 700; }
.sampled .code { background: linear-gradient(to right, light-dark(#ffd9b3, #5c3413) var(--share), transparent 0); }
`;

/** A flame graph, the functions, and the annotated source. */
export function profilePage(report: ProfileReport): string {
  const { problem, solution, language, message, runs, lines, sandboxed } = report;
  const subject = report.case === null ? solution : `${solution} on ${report.case}`;
  return htmlDocument({
    title: `Profile of ${subject}`,
    heading: html`${subject} <span class="soft">${problem}</span>`,
    facts: [language, outcomeText(report), runs > 0 && samplesText(report), !sandboxed && 'not isolated'],
    headline:
      lines.length > 0 &&
      `${formatPercent(lines[0].share)} of the time goes to ${lines[0].file}:${lines[0].line}.`,
    body: [
      runs === 0 && message !== null && html`<pre>${messageLines(message)}</pre>`,
      profileCautions(report).map((caution) => html`<p class="note">${caution}</p>`),
      lines.length > 0 && sections(report),
    ],
    style: STYLE,
  });
}

function sections(report: ProfileReport): Content {
  const sources = sourceLines(report);
  const files = [...new Set([...report.lines, ...report.functions].map(({ file }) => file))];
  const linkTo = (file: string, line: number): string => `#${lineId(files.indexOf(file), line)}`;
  const functionRows = report.functions.map(
    ({ name, file, line, share, totalShare }) => html`<tr><th scope="row">${name}</th>
<td><a href="${linkTo(file, line)}">${file}:${line}</a></td>
<td class="number">${formatPercent(share)}</td><td class="number">${formatPercent(totalShare)}</td></tr>`,
  );
  const listings = files.map((file, index) => [
    html`<h2>${file}</h2>`,
    annotatedSource(
      sources.get(file) ?? [],
      report.lines.filter((line) => line.file === file),
      index,
    ),
  ]);
  return html`<h2>Flame graph</h2>
<p class="soft">A box is as wide as its share of the time, and stands on its caller. Recursion is folded into one box. Grey is a library.</p>
<figure class="card">${flameGraph(report.callTree, linkTo)}</figure>
<h2>Functions</h2>
<p class="soft">Self is a function's own lines, with the library calls on them. Total adds the other functions that it calls.</p>
<div class="card"><table><thead><tr><th>Function</th><th>Defined at</th><th class="number">Self</th><th class="number">Total</th></tr></thead>
<tbody>${functionRows}</tbody></table></div>
${listings}`;
}
