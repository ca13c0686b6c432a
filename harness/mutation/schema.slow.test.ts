import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { CPP } from './cpp.ts';
import { applied } from './mutation.ts';
import { mutationsOf } from './mutations.ts';
import { MUTANT_VARIABLE, mutantsNamedIn, schemaOf } from './schema.ts';

/** Every loop is bounded by the macro or by `turns`, which no mutant changes, so every mutant ends. */
const SOURCE = `extern "C" int printf(const char *, ...);
#define rep(i, n) for (int i = 0; i < n; i++)
#define HAS_TURNS (turns++ < 20)
struct Point { int x; bool operator<(Point other) const { return x < other.x; } };
constexpr int twice(int x) { return x + x; }
int turns, table[twice(4)];
int main() {
  int a = 70000, b = a, z;
  long long product = (long long)a * b;
  z = a < b ? a : b + a; // the grammar reads this and the cast above with the wrong precedence
  rep(i, 3) if (i == z) continue; else z += i;
  for (z = z - a; z > b; z--) if (!HAS_TURNS) goto done;
done:
  auto above = [&](int limit) {
    if (z >= limit) return true;
    return false;
  };
  printf("%lld %d %d %d", product, z, above(z), Point{a} < Point{b});
}
`;

function compile(folder, text) {
  writeFileSync(join(folder, 'main.cpp'), text);
  return spawnSync('g++', ['-w', '-fwrapv', '-ftrivial-auto-var-init=zero', 'main.cpp', '-o', 'main'], {
    cwd: folder,
    encoding: 'utf8',
  });
}

function outputOf(folder, number = 0) {
  const options = { env: { [MUTANT_VARIABLE]: `${number}` }, encoding: 'utf8', timeout: 5000 };
  return spawnSync(join(folder, 'main'), options).stdout;
}

test('each mutant in a schema prints what it prints when built alone', () => {
  const [together, alone] = [folderWith(), folderWith()];
  const all = mutationsOf(SOURCE, CPP).map((mutation, index) => ({ ...mutation, number: index + 1 }));
  let mutations = all;
  const refused = [];
  for (;;) {
    const failure = compile(together, schemaOf(SOURCE, mutations).text);
    if (failure.status === 0) break;
    const named = mutantsNamedIn(failure.stderr);
    expect(named, failure.stderr).not.toEqual([]);
    refused.push(...named);
    mutations = all.filter(({ number }) => !refused.includes(number));
  }
  const { numbers } = schemaOf(SOURCE, mutations);
  expect(numbers.length).toBeGreaterThan(0.75 * all.length);
  expect(refused.map((number) => applied(all[number - 1], SOURCE)).join()).toContain('Point{a} <= Point{b}');

  compile(alone, SOURCE);
  expect(outputOf(together)).toBe(outputOf(alone));
  for (const number of numbers) {
    const text = applied(all[number - 1], SOURCE);
    expect(compile(alone, text).stderr).toBe('');
    expect(outputOf(together, number), text).toBe(outputOf(alone));
  }
});
