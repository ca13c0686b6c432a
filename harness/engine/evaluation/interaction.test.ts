import { describe, expect, it } from 'vitest';
import { cProgram, judgeFirst } from '../../testing/judging.ts';
import { lacks } from '../../testing/tools.ts';

// The interactor sends the case's word, wants "yes" back, and says "bye". The word tells each side how to fail.
const SOLUTION = cProgram(`scanf("%63s", word);
  if (IS("crash-first")) abort();
  if (IS("quit-first")) return 0;
  if (IS("spin")) burn(5000);
  for (int i = 0; !strncmp(word, "long", 4) && i < 3000; i++) puts("more"), fflush(stdout), scanf("%*s");
  puts(strstr(word, "wrong") ? "no" : "yes");
  if (!IS("no-flush")) fflush(stdout);
  scanf("%*s");
  for (int i = 0; IS("wrong-then-write") && i < 1000000; i++) puts("still here"), fflush(stdout);
  if (IS("wrong-then-spin")) burn(5000);
  if (IS("wrong-then-crash") || IS("right-then-crash")) abort();`);

const inC = (accept, reject) =>
  cProgram(`char reply[64] = "";
    fscanf(fopen(argv[1], "r"), "%63s", word);
    if (IS("fault-first")) abort();
    puts(word), fflush(stdout);
    while (scanf("%63s", reply) == 1 && !strcmp(reply, "more")) puts("go"), fflush(stdout);
    if (strcmp(reply, "yes")) return fputs("wanted yes", stderr), ${reject};
    puts("bye"), fflush(stdout);
    if (IS("fault-last")) abort();
    return ${accept};`);

const INTERACTORS = {
  testlib: { 'interactor.c': inC(0, 1) },
  icpc: { 'interactor.c': inC(42, 43) },
  kit: {
    'interactor.ts': `import { interactor } from 'practice-judge/kit';
      interactor(({ input, solution, send }) => {
        const word = input.word();
        if (word === 'fault-first') throw new Error('oops');
        send(word);
        let reply = solution.word();
        for (; reply === 'more'; reply = solution.word()) send('go');
        if (reply !== 'yes') solution.fail('wanted yes');
        send('bye');
        if (word === 'fault-last') throw new Error('oops');
      });`,
  },
};

const VERDICTS = {
  right: 'AC',
  long: 'AC',
  wrong: 'WA',
  'long-wrong': 'WA',
  'wrong-then-write': 'WA',
  'wrong-then-crash': 'WA',
  'wrong-then-spin': 'WA',
  'right-then-crash': 'RE',
  'crash-first': 'RE',
  'quit-first': 'WA',
  'fault-first': 'JE',
  'fault-last': 'JE',
};

function judgeModes(protocol, modes, options) {
  const cases = Object.fromEntries(modes.map((mode) => [mode, [mode]]));
  const settings = protocol === 'icpc' ? 'protocol: icpc' : '';
  return judgeFirst({ settings, cases, problem: INTERACTORS[protocol], files: { 'a.c': SOLUTION } }, options);
}

describe.skipIf(lacks('gcc')).each([
  ['testlib', 'native'],
  ['icpc', 'native'],
  ['kit', 'native'],
  ['icpc', 'portable'],
])('an interaction by the %s protocol on the %s runner', (protocol, runner) => {
  it('has the right verdict whichever side ends first, and shows the end of the dialogue', async () => {
    const { verdicts, cases } = await judgeModes(protocol, Object.keys(VERDICTS), { runner });
    expect(verdicts).toEqual(VERDICTS);
    expect(cases.wrong.message).toContain('wanted yes');
    expect(cases.wrong.detail.dialogue).toEqual([
      { from: 'interactor', text: 'wrong\n' },
      { from: 'solution', text: 'no\n' },
    ]);
    expect(cases['long-wrong'].detail.dialogue.at(-1)).toEqual({ from: 'solution', text: 'no\n' });
  });

  it('is TLE when the solution spins, and hints at flushing in a deadlock', async () => {
    const { verdicts, cases } = await judgeModes(protocol, ['spin', 'no-flush'], { runner, timeLimitMs: 50 });
    expect(verdicts).toEqual({ spin: 'TLE', 'no-flush': 'TLE' });
    expect(cases['no-flush'].message).toContain('Flush');
  });
});

it.skipIf(lacks('gcc'))("does not hold a slow interactor's time against the solution", async () => {
  const { verdicts } = await judgeFirst(
    {
      cases: { right: ['right'], wrong: ['wrong'] },
      problem: { 'interactor.c': inC(0, 1).replace('puts(word)', 'burn(1250); puts(word)') },
      files: { 'a.c': SOLUTION },
    },
    { timeLimitMs: 50 },
  );
  expect(verdicts).toEqual({ right: 'AC', wrong: 'WA' });
});

it.skipIf(lacks('gcc'))('gives no partial score to a solution that then crashes', async () => {
  const interactor = INTERACTORS.kit['interactor.ts'].replace(
    "send('bye');",
    "send('bye'); return { score: 0.5 };",
  );
  const { cases } = await judgeFirst({
    cases: { right: ['right'], crash: ['right-then-crash'] },
    problem: { 'interactor.ts': interactor },
    files: {
      'a.c': SOLUTION.replace(
        'scanf("%*s");\n  for (int i = 0; IS',
        'while (getchar() != EOF) {} usleep(100000);\n  for (int i = 0; IS',
      ),
    },
  });
  expect([cases.right.verdict, cases.right.credit]).toEqual(['WA', 0.5]);
  expect([cases.crash.verdict, cases.crash.credit]).toEqual(['RE', undefined]);
});
