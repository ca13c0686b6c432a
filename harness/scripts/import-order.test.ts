import { expect, it } from 'vitest';
import { importFaults } from './import-order.ts';

it.each([
  ['engine/a.ts', "import { x } from '../runner/x.ts'; import y from './y.ts';", 0],
  ['runner/native/a.ts', "import { execa } from 'execa';", 0],
  ['report/terminal/a.ts', "import type { X } from '../../engine/x.ts';", 1],
  ['model/a.ts', "export const x = () => import('../cli/x.ts');", 1],
  ['engine/a.ts', "import 'execa'; export * from 'chalk';", 2],
  ['elsewhere/a.ts', '', 1],
])('%s with %j breaks the import order %i times', (path, source, count) => {
  expect(importFaults(path, source)).toHaveLength(count);
});
