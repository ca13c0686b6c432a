import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Figure, folderIn, JUDGE, mediansOf, run } from './measuring.ts';

/** Each edit changes what stands above the header, so no precompiled one can serve. */
const sourceOf = (edit: number): string => `#pragma GCC optimize("O3,unroll-loops")
#define EDIT ${edit}
#include <bits/stdc++.h>
int main() {
  std::vector<int> values(2);
  for (int &value : values) std::cin >> value;
  std::cout << values[0] + values[1] << std::endl;
}`;

export function buildCost(scratch: string): Figure[] {
  const cwd = folderIn(scratch, { 't/1.in': '1 2', 't/1.out': '3' });
  let edits = 0;
  const [measured, baseline] = mediansOf(
    9,
    () => {
      writeFileSync(join(cwd, 'a.cpp'), sourceOf(edits++));
      return cpuMsOf(cwd, [process.execPath, JUDGE, './t', 'a.cpp', '--sandbox', 'require']);
    },
    () => cpuMsOf(cwd, ['g++', '-O2', 'a.cpp', '-o', 'a']),
  );
  const work = 'An edited file with no precompiled header / g++ -O2, CPU';
  return [{ work, measured, baseline, unit: 'ms', atMost: 1.1 }];
}

/** User and system time of the command and of every process that it starts. */
function cpuMsOf(cwd: string, command: readonly string[]): number {
  const script = 'TIMEFORMAT="%3U %3S"; { time "$@" >/dev/null 2>&1; } 2>&1';
  const [user, system] = run(cwd, ['bash', '-c', script, 'bash', ...command], { env: { LC_ALL: 'C' } }).split(
    ' ',
  );
  return (Number(user) + Number(system)) * 1000;
}
