import type { Language } from '../language.ts';
import { pascalRecipe } from './recipe.ts';
import { PASCAL_SOURCES } from './units.ts';

export const PASCAL: Language = {
  id: 'pascal',
  name: 'Pascal',
  extensions: ['.pas', '.pp', '.dpr'],
  memoryAllowanceKiB: 0,
  speedRank: 1,
  sources: PASCAL_SOURCES,
  recipe: pascalRecipe,
  emptyProgram: 'begin end.',
  template: () => `var
  n: int64;

begin
  read(n);
  writeln(n);
end.
`,
};
