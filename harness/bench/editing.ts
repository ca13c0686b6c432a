import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, folderIn, JUDGE, judge, median, run, wallMediansOf, wallMsOf } from './measuring.ts';

const PROBLEM = { 'problems/p/cases.yaml': '- { input: 3 1 2, output: 1 2 3 }' };
const IN_CPP = `#include <bits/stdc++.h>
using namespace std;
int main() {
  vector<int> values(3);
  for (int &value : values) cin >> value;
  sort(values.begin(), values.end());
  cout << values[0] << ' ' << values[1] << ' ' << values[2] << endl;
}`;
const IN_TYPESCRIPT = `import { readFileSync } from 'node:fs';
const values: string[] = readFileSync(0, 'utf8').trim().split(' ');
console.log(values.sort().join(' '));`;

/** What many templates have above bits/stdc++.h. */
const PREAMBLES = {
  'An edited bits/stdc++.h file': '',
  'The same below #pragma GCC optimize, from the third edit': '#pragma GCC optimize("O3,unroll-loops")\n',
  'The same below a #define that bears on it, from the third edit': '#define NDEBUG\n',
};

export function editedCpp(scratch: string): Figure[] {
  return Object.entries(PREAMBLES).map(([work, preamble]) => {
    const cwd = folderIn(scratch, PROBLEM);
    let edits = 0;
    function judgeEdit(): void {
      writeFileSync(join(cwd, 'a.cpp'), `${preamble}${IN_CPP}\nint edit = ${edits++};\n`);
      judge(cwd, ['p', 'a.cpp']);
    }
    // The second edit is the round that is not counted.
    judgeEdit();
    const [measured, baseline] = wallMediansOf(7, judgeEdit, () =>
      run(cwd, ['g++', '-O2', 'a.cpp', '-o', 'a']),
    );
    return { work: `${work} / g++ -O2`, measured, baseline, unit: 'ms', atMost: 0.6 };
  });
}

export async function watching(scratch: string): Promise<Figure[]> {
  const cwd = folderIn(scratch, { ...PROBLEM, 'a.ts': IN_TYPESCRIPT });
  const watcher = spawn(process.execPath, [JUDGE, 'watch', 'p', 'a.ts', '--sandbox', 'require'], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const lines = createInterface(watcher.stdout)[Symbol.asyncIterator]();
  async function accepted(): Promise<void> {
    for (let line = await lines.next(); !line.value?.startsWith('Accepted'); line = await lines.next()) {
      if (line.done) throw new Error('judge watch ended by itself');
    }
  }
  const saves: number[] = [];
  const starts: number[] = [];
  try {
    await accepted();
    for (let edit = 0; edit < 21; edit++) {
      await sleep(200);
      starts.push(wallMsOf(() => run(cwd, [process.execPath, '-e', '0'])));
      const savedAt = performance.now();
      writeFileSync(join(cwd, 'a.ts'), `${IN_TYPESCRIPT}\nprocess.title = 'edit ${edit}';\n`);
      await accepted();
      saves.push(performance.now() - savedAt);
    }
  } finally {
    if (watcher.kill('SIGINT')) await once(watcher, 'exit');
  }
  const [measured, baseline] = [saves, starts].map(median);
  return [{ work: 'watch, from save to verdict / node -e 0', measured, baseline, unit: 'ms', atMost: 3 }];
}
