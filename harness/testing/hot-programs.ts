export interface HotProgram {
  readonly file: string;
  /** What must be on PATH. */
  readonly tools: readonly string[];
  /** It reads a number of rounds. Nearly all its time goes to a library search, on the line of `seen` marked HOT. */
  readonly source: string;
  /** The rounds that take about a second. */
  readonly roundsPerSecond: number;
}

const SCRIPT = `function seen(items, wanted) {
  const shifted = wanted + 100000;
  const place = items.indexOf(shifted); // HOT
  return place >= 0;
}

const rounds = Number(require('fs').readFileSync(0, 'utf8'));
const items = Array.from({ length: 20000 }, (_, index) => index);
let found = 0;
for (let round = 0; round < rounds; round++) {
  if (seen(items, round % 1000)) found++;
}
console.log(found);
`;

/** A linear search inside a loop, in each language that can be profiled. */
export const HOT_PROGRAMS: Readonly<Record<string, HotProgram>> = {
  C: {
    file: 'hot.c',
    tools: ['gcc', 'addr2line'],
    roundsPerSecond: 200_000,
    source: `#include <stdio.h>
#include <string.h>
static char items[400000];

static int seen(int wanted)
{
  int shifted = wanted % 100 + 1;
  char *place = memchr(items, shifted, sizeof items); // HOT
  return place != NULL;
}

int main(void) {
  long rounds, found = 0;
  scanf("%ld %s", &rounds, items);
  for (long round = 0; round < rounds; round++) {
    found += seen(round % 1000);
  }
  printf("%ld\\n", found);
}
`,
  },
  'C++': {
    file: 'hot.cpp',
    tools: ['g++', 'addr2line'],
    roundsPerSecond: 200_000,
    source: `#include <algorithm>
#include <cstdio>
#include <vector>

bool seen(const std::vector<int> &items, int wanted) {
  int shifted = wanted + 1;
  auto place = std::find(items.begin(), items.end(), shifted); // HOT
  return place != items.end();
}

int main() {
  long rounds, found = 0;
  std::scanf("%ld", &rounds);
  std::vector<int> items(20000);
  for (long round = 0; round < rounds; round++) {
    found += seen(items, round % 1000);
  }
  std::printf("%ld\\n", found);
}
`,
  },
  Rust: {
    file: 'hot.rs',
    tools: ['rustc', 'addr2line'],
    roundsPerSecond: 150_000,
    source: `fn seen(items: &[u64], wanted: u64) -> bool {
    let shifted = wanted + 100000;
    let is_there = items.contains(&shifted); // HOT
    is_there
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let rounds: u64 = line.trim().parse().unwrap();
    let items: Vec<u64> = (0..20000).collect();
    let mut found = 0;
    for round in 0..rounds {
        found += seen(&items, round % 1000) as u64;
    }
    println!("{}", found);
}
`,
  },
  JavaScript: { file: 'hot.js', tools: [], roundsPerSecond: 300_000, source: SCRIPT },
  TypeScript: {
    file: 'hot.ts',
    tools: [],
    roundsPerSecond: 300_000,
    source: `// These lines are not in the built script.
interface Unused {
  readonly field: number;
}

${SCRIPT.replace('(items, wanted)', '(items: number[], wanted: number): boolean')}`,
  },
  Python: {
    file: 'hot.py',
    tools: ['python3'],
    roundsPerSecond: 7000,
    source: `def seen(items, wanted):
    shifted = wanted + 100000
    is_there = shifted in items  # HOT
    return is_there


items = list(range(20000))
found = 0
for round in range(int(input())):
    found += seen(items, round % 1000)
print(found)
`,
  },
  Java: {
    file: 'hot.java',
    tools: ['javac', 'cc'],
    roundsPerSecond: 60_000,
    source: `import java.util.*;

public class Main {
  static boolean seen(List<Integer> items, int wanted) {
    int shifted = wanted + 100000;
    int place = items.indexOf(shifted); // HOT
    return place >= 0;
  }

  public static void main(String[] args) {
    long rounds = new Scanner(System.in).nextLong(), found = 0;
    List<Integer> items = new ArrayList<>();
    for (int index = 0; index < 20000; index++) items.add(index);
    for (long round = 0; round < rounds; round++) {
      if (seen(items, (int) (round % 1000))) found++;
    }
    System.out.println(found);
  }
}
`,
  },
};
