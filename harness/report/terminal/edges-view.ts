import type { EdgesReport } from '../../contracts/edges-report.ts';
import { formatBytes, listOf } from '../../model/units.ts';
import { visible } from '../visible.ts';
import type { Screen } from './screen.ts';
import { nameColumn, tableLines } from './table.ts';

export function edgesLines(screen: Screen, { added, duplicates }: EdgesReport): string[] {
  const { paint } = screen;
  if (added.length === 0)
    return [`${paint.yellow('Nothing added:')} the cases have every edge input already.`];
  const files = visible(listOf([...new Set(added.map(({ savedTo }) => savedTo))]));
  const hasGroups = added.some(({ groups }) => groups.length > 0);
  return [
    `${paint.green('Added')} ${added.length} ${added.length === 1 ? 'case' : 'cases'} to ${files}`,
    '',
    ...tableLines(screen, [
      nameColumn(added.map(({ name }) => name)),
      { title: 'input', cells: added.map(({ inputBytes }) => formatBytes(inputBytes)), isNumeric: true },
      ...(hasGroups
        ? [{ title: 'groups', cells: added.map(({ groups }) => visible(groups.join(', '))) }]
        : []),
    ]),
    ...(duplicates > 0 ? ['', paint.dim(`${duplicates} more had the same input as another case.`)] : []),
  ];
}
