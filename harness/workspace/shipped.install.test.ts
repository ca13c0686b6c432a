import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../platform/locations.ts';
import { listFolder } from './listing.ts';

// Not part of `npm test`, since in a user's clone solutions/ rightly holds more than the list.
it('lists every variant that ships (to update: npm run test:install -- shipped --update)', async () => {
  const solutions = join(packageRoot, 'solutions');
  const names = listFolder(solutions, solutions).flatMap((problem) =>
    listFolder(solutions, problem.path)
      .filter(({ name }) => !name.endsWith('.test.ts'))
      .map(({ name }) => `${problem.name}/${name}\n`),
  );
  await expect(names.join('')).toMatchFileSnapshot(join(solutions, 'shipped.txt'));
});
