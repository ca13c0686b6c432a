import { renderProblemSettings } from '../yaml/writing.ts';

const FENCE = '```';

/** The reference of a new problem, by its extension. */
const REFERENCES: Readonly<Record<string, string>> = {
  ts: `// The reference. It supplies the answer of every case that states none.
import { readFileSync } from 'node:fs';

const [a, b] = readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
console.log(a + b);
`,
  cpp: `// The reference. It supplies the answer of every case that states none.
#include <iostream>

int main() {
  long long a, b;
  std::cin >> a >> b;
  std::cout << a + b << '\\n';
}
`,
  py: `# The reference. It supplies the answer of every case that states none.
a, b = map(int, input().split())
print(a + b)
`,
};

export const REFERENCE_EXTENSIONS: readonly string[] = Object.keys(REFERENCES);

/** A + B, whole: every command works on it, and each file shows the form of the one that will replace it. */
export function problemTemplate(id: string, extension: string): Record<string, string> {
  return {
    'problem.yaml': `${renderProblemSettings({ title: id })}timeLimit: 2s
memoryLimit: 256MiB
# These two check inputs, and make them for "judge stress" and "judge add --edges".
# A format may also have arrays, as in "a[n]", and indented lines under "repeat m:".
format: |
  a b
constraints:
  - 0 <= a, b <= 10^9
# Where several outputs are right, add a checker. For real numbers:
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
    [`solution.${extension}`]: REFERENCES[extension],
  };
}
