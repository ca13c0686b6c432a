import type { Files } from './folders.ts';

/** A C program that prints this expression of the two numbers that it reads. */
export function printing(expression: string, before = ''): string {
  return `${before}\n#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", ${expression}); }\n`;
}

/** A workspace with the problem `sum`. Multiplying passes only its first case. */
export const SUM: Files = {
  'problems/sum/cases.yaml': [
    '- { name: twos, input: 2 2, output: 4, sample: true }',
    '- { name: small, input: 1 2, output: 3 }',
    '- { name: large, input: 30 40, output: 70 }',
  ].join('\n'),
};
