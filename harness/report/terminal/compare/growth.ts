import wrapAnsi from 'wrap-ansi';
import type { CompareReport } from '../../../contracts/comparison.ts';
import { visible } from '../../visible.ts';
import {
  callModelText,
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
import { type Column, nameColumn, tableLines } from '../table.ts';
import { chartLines } from './chart.ts';

const FIRST_CHART_ROWS = 16;
const OTHER_CHART_ROWS = 8;

export function growthLines(screen: Screen, report: CompareReport): string[] {
  const { paint } = screen;
  const solutions = grown(report);
  if (solutions.length === 0) return [];
  const names = nameColumn(solutions.map(({ name }) => visible(name))).cells.map(
    (name, place) => `${markOf(place)} ${name}`,
  );
  const callModels = solutions.map(({ growth }) => callModelText(growth));
  const hungry = solutions.filter(({ growth }) => 'sizes' in growth.memoryModel);
  return [
    '',
    `${paint.bold('Growth:')} generated inputs of rising size`,
    ...plotsOf(solutions).flatMap((plot, index) => [
      '',
      ...chartLines(screen, plot, index === 0 ? FIRST_CHART_ROWS : OTHER_CHART_ROWS),
    ]),
    '',
    ...tableLines(screen, [
      nameColumn(names),
      modelColumn(
        'time grows',
        solutions.map(({ growth }) => modelText(growth.timeModel)),
      ),
      { title: 'reached', cells: solutions.map(({ growth }) => reachText(growth)) },
    ]),
    ...(callModels.some(Boolean)
      ? [
          '',
          ...tableLines(screen, [
            nameColumn(names),
            modelColumn(
              'calls grow',
              callModels.map((text) => visible(text ?? '-')),
            ),
          ]),
        ]
      : []),
    ...hungry.flatMap(({ name, growth }) =>
      paragraph(screen, `The memory of ${name} grows ${modelText(growth.memoryModel)}.`, '  '),
    ),
    ...paragraph(screen, GROWTH_KEY, '  ').map((line) => paint.dim(line)),
    ...growthFaults(solutions).flatMap((fault) => paragraph(screen, fault, 'Note: ')),
  ];
}

function modelColumn(title: string, cells: readonly string[]): Column {
  return { title, cells, shorten: (text, width) => wrapAnsi(text, width, { hard: true }), leastWidth: 24 };
}
