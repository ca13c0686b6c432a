import { type Files, folderWith } from './folders.ts';

/** A C program for `sum`. `each` runs for every number `a` before it is added, and `last` before the sum is printed. */
export function sumProgram({ each = '', last = '', expect = '' } = {}): string {
  return `// ${expect && `expect: ${expect}`}
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int n, a, sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) { scanf("%d", &a); ${each} sum += a; }
  ${last}
  printf("%d\\n", sum);
}
`;
}

export function kitProgram(role: 'validator' | 'generator' | 'checker', callback: string): string {
  return `import { ${role} } from 'practice-judge/kit';\nexport default ${role}(${callback});\n`;
}

const SUM: Files = {
  'problem.yaml': 'sizes: { min: 1, max: 20 }\n',
  'cases.yaml': '- { name: sample, sample: true, input: "2\\n3 4\\n", output: "7\\n" }\n',
  'solution.c': sumProgram(),
  'generator.ts': kitProgram('generator', '({ random, size }) => [size, random.ints(size, 1, 1000)]'),
  'validator.ts': kitProgram(
    'validator',
    '(input) => { input.ints(input.intLine(1, 20), 1, 1000); input.endLine(); }',
  ),
};

/**
 * A workspace with the problem `sum`: a count, then that many numbers to add. `changes` are files of the
 * problem, where null removes one; `others` lie in the workspace.
 */
export function sumWorkspace(changes: Record<string, string | null> = {}, others: Files = {}): string {
  const own = Object.entries({ ...SUM, ...changes }).flatMap(([name, content]) =>
    content === null ? [] : [[`problems/sum/${name}`, content] as const],
  );
  return folderWith({ ...Object.fromEntries(own), ...others });
}
