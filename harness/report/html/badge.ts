import { isFailure, OUTCOME_NAMES, type Outcome } from '../../model/verdict.ts';
import { shortOutcome } from '../words/case.ts';
import { html, type Markup } from './markup.ts';

export function badge(outcome: Outcome): Markup {
  const tone = outcome === 'AC' ? 'good' : isFailure(outcome) ? 'bad' : 'open';
  return html`<abbr class="badge ${tone}" title="${OUTCOME_NAMES[outcome]}">${shortOutcome(outcome)}</abbr>`;
}
