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

export function editedCpp(scratch: string): Figure[] {
  const cwd = folderIn(scratch, PROBLEM);
  let edits = 0;
  const [measured, baseline] = wallMediansOf(
    7,
    () => {
      writeFileSync(join(cwd, 'a.cpp'), `${IN_CPP}\nint edit = ${edits++};\n`);
      judge(cwd, ['p', 'a.cpp']);
    },
    () => run(cwd, ['g++', '-O2', 'a.cpp', '-o', 'a']),
  );
  return [{ work: 'An edited bits/stdc++.h file / g++ -O2', measured, baseline, unit: 'ms', atMost: 0.6 }];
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
