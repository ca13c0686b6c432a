import { parseFormat } from '../input-format/description/parse.ts';
import { generateInput } from '../input-format/generate/generate.ts';
import { validateInput } from '../input-format/validate/validate.ts';
import { type Figure, folderIn, run, wallMediansOf } from './measuring.ts';

const PRINTF_LOOP = `#include <stdio.h>
#include <stdlib.h>
int main() {
  printf("1000000\\n");
  for (int i = 0; i < 1000000; i++) printf("%d ", rand() % 1000000000 + 1);
}`;

/** In this process, as stress does it. */
export function generating(scratch: string): Figure[] {
  const cwd = folderIn(scratch, { 'loop.c': PRINTF_LOOP });
  run(cwd, ['gcc', '-O2', 'loop.c', '-o', 'loop']);
  const format = parseFormat({ format: 'n\na[n]', constraints: ['1 <= n <= 10^7', '1 <= a <= 10^9'] });
  const makeAndValidate = (size: number) => (): void => {
    const input = generateInput(format, { seed: 1, size, shape: 'random' });
    if (input.length < 9 * size || validateInput(format, input)) throw new Error('the input is not as asked');
  };
  const [millionMs, loopMs, tenMillionMs] = wallMediansOf(
    5,
    makeAndValidate(1e6),
    () => run(cwd, ['sh', '-c', './loop >out']),
    makeAndValidate(1e7),
  );
  return [
    {
      work: 'Generating and validating 10^6 values / a printf loop',
      measured: millionMs,
      baseline: loopMs,
      unit: 'ms',
      atMost: 3,
    },
    {
      work: 'The same for 10^7 values / for 10^6',
      measured: tenMillionMs,
      baseline: millionMs,
      unit: 'ms',
      atMost: 11,
    },
  ];
}
