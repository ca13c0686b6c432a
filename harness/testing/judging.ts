import { judge } from '../workflows/judge/judge.ts';
import { type Files, folderWith } from './folders.ts';

interface Setup {
  /** The text of problem.yaml. */
  readonly settings?: string;
  /** By name: the input, and the answer if the case states one. */
  readonly cases?: Record<string, readonly [string, string?]>;
  /** Other files of the problem's folder. */
  readonly problem?: Files;
  /** Files of the workspace. Those at its top are the solutions. */
  readonly files: Files;
}

/** A workspace with one problem, `p`. */
export function workspaceWith({ settings = '', cases = {}, problem = {}, files }: Setup): string {
  const entries = Object.entries(cases).map(([name, [input, output]]) => ({ name, input, output }));
  return folderWith({
    'problems/p/problem.yaml': settings,
    'problems/p/cases.yaml': JSON.stringify(entries),
    ...Object.fromEntries(Object.entries(problem).map(([name, text]) => [`problems/p/${name}`, text])),
    ...files,
  });
}

/** Judges the first of the files, and gives its cases and their verdicts by name. */
export async function judgeFirst(setup: Setup, options = {}) {
  const solutions = Object.keys(setup.files).slice(0, 1);
  const report = await judge({ cwd: workspaceWith(setup), problem: 'p', solutions, ...options });
  const [solution] = report.solutions;
  return {
    report,
    solution,
    cases: Object.fromEntries(solution.cases.map((result) => [result.name, result])),
    verdicts: Object.fromEntries(solution.cases.map(({ name, verdict }) => [name, verdict])),
  };
}

/** A whole C program from the body of its `main`. It ends by itself after 20 s. */
export function cProgram(body: string, above = ''): string {
  const headers = ['signal', 'stdio', 'stdlib', 'string', 'time', 'unistd'];
  return `${headers.map((name) => `#include <${name}.h>\n`).join('')}
#define IS(text) (strcmp(word, text) == 0)
static void burn(double ms) { while (clock() < ms * CLOCKS_PER_SEC / 1000) {} }
${above}
int main(int argc, char **argv) {
  char word[64] = "";
  alarm(20);
  ${body}
  return 0;
}
`;
}
