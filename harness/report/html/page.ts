import type { CompareReport } from '../../contracts/comparison.ts';
import type { JudgeReport } from '../../contracts/report.ts';
import { countOf, formatKiB, formatMs } from '../../model/units.ts';
import { OUTCOME_NAMES } from '../../model/verdict.ts';
import { conclusionText } from '../words/speed.ts';
import { detailPopovers } from './details.ts';
import { gridSection } from './grid.ts';
import { growthSection } from './growth.ts';
import { html, Markup } from './markup.ts';
import { speedSection } from './speed.ts';
import { STYLE } from './style.ts';

/** One page that needs no script and no other file, and is forbidden both. */
export function htmlReport(report: JudgeReport | CompareReport): string {
  const { problem, title, limits, solutions, caseNames, interrupted, sandboxed } = report;
  const compared = 'race' in report ? report : undefined;
  const facts = [
    countOf(solutions.length, 'solution'),
    countOf(caseNames.length, 'case'),
    `limits ${formatMs(limits.cpuMs)} and ${formatKiB(limits.memoryKiB)}`,
    !sandboxed && 'not isolated',
    interrupted && 'interrupted',
  ];
  const hasTitle = title !== null && title !== problem;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${problem}${hasTitle && ` · ${title}`}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<h1>${hasTitle ? html`${title} <span class="soft">${problem}</span>` : problem}</h1>
<p class="soft">${facts.filter(Boolean).join(' · ')}</p>
<p class="headline">${verdictText(report)} ${compared && conclusionText(compared)}</p>
</header>
<main>
${gridSection(report, compared)}
${compared && [speedSection(compared), growthSection(compared)]}
</main>
${detailPopovers(report)}
</body>
</html>
`.source;
}

function verdictText({ solutions }: JudgeReport): string {
  if (solutions.length === 1) return `${solutions[0].name}: ${OUTCOME_NAMES[solutions[0].verdict]}.`;
  return `Accepted: ${solutions.filter(({ verdict }) => verdict === 'AC').length} of ${solutions.length}.`;
}
