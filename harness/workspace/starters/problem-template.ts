import { renderProblemSettings } from '../yaml/writing.ts';

const FENCE = '```';

/** A + B, whole: every command works on it, and each file shows the form of the one that will replace it. */
export function problemTemplate(id: string): Record<string, string> {
  return {
    'problem.yaml': `${renderProblemSettings({ title: id })}timeLimit: 2s
memoryLimit: 256MiB
# The sizes that generator.ts accepts.
sizes: { min: 1, max: 100 }
# Where several outputs are right, add checker.ts. For real numbers:
# tolerance: 1e-6
`,
    'statement.md': `# ${id}

Add two numbers.

## Input

One line with a and b (0 ≤ a, b ≤ 10^9).

## Output

One line with a + b.

## Sample

${FENCE}input
1 2
${FENCE}

${FENCE}output
3
${FENCE}
`,
    'cases.yaml': `- name: sample
  sample: true
  input: |
    1 2
  output: |
    3
`,
    'solution.ts': `// The reference. It supplies the answer of every case that states none.
import { readFileSync } from 'node:fs';

const [a, b] = readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
console.log(a + b);
`,
    'validator.ts': `// Says which inputs are allowed. Without this file, any input is.
import { validator } from 'practice-judge/kit';

export default validator((input) => {
  input.int(0, 1e9, 'a');
  input.int(0, 1e9, 'b');
  input.endLine();
});
`,
    'generator.ts': `// Makes the inputs of "judge stress", as a list of lines. Small sizes are tried first.
import { generator } from 'practice-judge/kit';

export default generator(({ random, size }) => [random.ints(2, 0, size)]);
`,
  };
}
