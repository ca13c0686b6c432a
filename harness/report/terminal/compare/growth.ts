import type { CompareReport } from '../../../contracts/comparison.ts';
import { visible } from '../../visible.ts';
import {
  GROWTH_KEY,
  grown,
  growthFaults,
  markOf,
  modelText,
  plotsOf,
  reachText,
} from '../../words/growth.ts';
import { paragraph } from '../paragraph.ts';
import type { Screen } from '../screen.ts';
import { nameColumn, tableLines } from '../table.ts';
import { chartLines } from './chart.ts';

const ROWS = [16, 8];

export function growthLines(screen: Screen, report: CompareReport): string[] {
  const { paint } = screen;
  const solutions = grown(report);
  if (solutions.length === 0) return [];
  const names = nameColumn(solutions.map(({ name }) => visible(name))).cells.map(
    (name, place) => `${markOf(place)} ${name}`,
  );
  const hungry = solutions.filter(({ growth }) => 'sizes' in growth.memoryModel);
  return [
    '',
    `${paint.bold('Growth:')} generated inputs of rising size`,
    ...plotsOf(solutions).flatMap((plot, index) => ['', ...chartLines(screen, plot, ROWS[index])]),
    '',
    ...tableLines(screen, [
      nameColumn(names),
      { title: 'time grows', cells: solutions.map(({ growth }) => modelText(growth.timeModel)) },
      { title: 'reached', cells: solutions.map(({ growth }) => reachText(growth)) },
    ]),
    ...hungry.flatMap(({ name, growth }) =>
      paragraph(screen, `The memory of ${name} grows ${modelText(growth.memoryModel)}.`, '  '),
    ),
    ...paragraph(screen, GROWTH_KEY, '  ').map((line) => paint.dim(line)),
    ...growthFaults(solutions).flatMap((fault) => paragraph(screen, fault, 'Note: ')),
  ];
}
