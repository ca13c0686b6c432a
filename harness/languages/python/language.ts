import type { Language } from '../language.ts';
import { PYTHON_SOURCES } from './imports.ts';
import { pythonRecipe } from './recipe.ts';

export const PYTHON: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['.py', '.py3'],
  memoryAllowanceKiB: 16 * 1024,
  speedRank: 3,
  sources: PYTHON_SOURCES,
  recipe: pythonRecipe,
  emptyProgram: '',
  template: () => `import sys


def main():
    tokens = iter(sys.stdin.read().split())
    n = int(next(tokens))
    print(n)


main()
`,
};
