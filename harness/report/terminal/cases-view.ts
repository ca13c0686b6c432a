import type { CaseListReport, ListedCase } from '../../contracts/case-list.ts';
import { countOf, formatBytes } from '../../model/units.ts';
import { visible } from '../visible.ts';
import type { Screen } from './screen.ts';
import { tableLines } from './table.ts';
import { keepEnd, keepStart } from './width.ts';

export function casesLines(screen: Screen, { problem, cases }: CaseListReport): string[] {
  if (cases.length === 0) return [`${visible(problem)} has no cases.`];
  const cells = (text: (one: ListedCase) => string): string[] => cases.map((one) => visible(text(one)));
  const groups = cells((one) => one.groups.join(', '));
  const columns = [
    { title: 'case', cells: cells(({ name }) => name) },
    {
      title: 'input',
      cells: cells(({ inputBytes }) => (inputBytes === null ? 'generated' : formatBytes(inputBytes))),
      isNumeric: true,
    },
    { title: 'answer', cells: cells(({ answer }) => answer) },
    ...(groups.some(Boolean) ? [{ title: 'groups', cells: groups, shorten: keepStart }] : []),
    { title: 'written at', cells: cells(({ origin }) => origin), shorten: keepEnd },
  ];
  const samples = countOf(cases.filter(({ sample }) => sample).length, 'sample');
  return [...tableLines(screen, columns, ''), '', `${countOf(cases.length, 'case')}, with ${samples}`];
}
