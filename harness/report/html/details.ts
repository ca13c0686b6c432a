import type { JudgeReport } from '../../contracts/report.ts';
import type { CaseResult, Difference, Excerpt, SplitLine } from '../../model/result.ts';
import { formatBytes } from '../../model/units.ts';
import { isFailure, OUTCOME_NAMES, type Outcome } from '../../model/verdict.ts';
import { visibleData } from '../visible.ts';
import { headLines, shortOutcome } from '../words/case.ts';
import { type Content, dataLines, html, type Markup, messageLines } from './markup.ts';

export function badge(outcome: Outcome): Markup {
  const tone = outcome === 'AC' ? 'good' : isFailure(outcome) ? 'bad' : 'open';
  return html`<abbr class="badge ${tone}" title="${OUTCOME_NAMES[outcome]}">${shortOutcome(outcome)}</abbr>`;
}

/** Made of places, so no name reaches an id. Without a case, it is that of the solution's build. */
export function detailId(row: number, place?: number): string {
  return `detail-${row}-${place ?? 'build'}`;
}

export function hasDetail({ verdict, detail }: CaseResult): boolean {
  return isFailure(verdict) || Object.keys(detail ?? {}).length > 0;
}

/** The browser opens and closes these by itself. */
export function detailPopovers({ solutions }: JudgeReport): Content {
  return solutions.map(({ name, verdict, message, cases }, row) => [
    message !== null && popover(detailId(row), verdict, name, html`<pre>${messageLines(message)}</pre>`),
    cases.map(
      (result, place) =>
        hasDetail(result) &&
        popover(detailId(row, place), result.verdict, `${name} on ${result.name}`, caseDetail(result)),
    ),
  ]);
}

function popover(id: string, verdict: Outcome, title: string, body: Content): Markup {
  return html`<aside id="${id}" popover>
<button class="close" popovertarget="${id}" popovertargetaction="hide" aria-label="Close">×</button>
<h3>${badge(verdict)} ${title}</h3>${body}</aside>
`;
}

function caseDetail(result: CaseResult): Content {
  const { input, difference, output, answer, stderr, dialogue } = result.detail ?? {};
  const said = dialogue?.map(({ from, text }) => html`<b>${from}</b><span>${dataLines(text)}</span>`);
  return [
    headLines(result).map((line) => html`<p>${line}</p>`),
    difference && differenceBlock(difference),
    input && excerptBlock('Input', input),
    answer && excerptBlock('Expected', answer),
    output && excerptBlock('Received', output),
    said && html`<h4>The end of the dialogue</h4><pre class="labelled">${said}</pre>`,
    stderr && html`<h4>stderr</h4><pre>${messageLines(stderr)}</pre>`,
  ];
}

function excerptBlock(label: string, { text, bytes, isCut }: Excerpt): Markup {
  return html`<h4>${label} ${isCut && html`<small>the start of ${formatBytes(bytes)}</small>`}</h4>
<pre>${bytes === 0 ? html`<i>empty</i>` : dataLines(text)}</pre>`;
}

function differenceBlock({ line, context, expected, received }: Difference): Markup {
  const row = (label: string, tone: string, split: SplitLine | null, whole: string): Markup => {
    const text = split?.after
      ? html`${split.before}<mark class="${tone}">${visibleData(split.after)}</mark>`
      : split && (visibleData(split.before) || html`<i>an empty line</i>`);
    return html`<b>${label}</b><span>${text ?? html`<i>the ${whole} ends here</i>`}</span>`;
  };
  return html`<h4>Difference <small>at line ${line}</small></h4><pre class="labelled">${
    context.length > 0 && html`<b>after</b><span class="soft">${dataLines(context.join('\n'))}</span>`
  }${row('expected', 'good', expected, 'answer')}${row('received', 'bad', received, 'output')}</pre>`;
}
