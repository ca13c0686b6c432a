import { once } from 'node:events';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';
import { SUM } from '../../testing/two-numbers.ts';

const debug = (name, source, options) =>
  judgeIn(
    folderWith({ ...SUM, [name]: source }),
    ['exec', 'sum', name, '--case', 'large', '--debugger'],
    options,
  );

it.skipIf(lacks('gdb'))('gdb shows the source and the values that came from the case', async () => {
  const source =
    '#include <cstdio>\nint main() {\n  int a, b;\n  scanf("%d %d", &a, &b);\n  printf("sum %d\\n", a + b);\n}\n';
  const { stdout } = await debug('a.cpp', source, { input: 'break 5\ncontinue\nprint b\ncontinue\n' });
  expect(stdout).toMatch(/5\s+printf\("sum[\s\S]*\$1 = 40[\s\S]*sum 70/);
});

it.skipIf(lacks('python3'))('pdb takes commands while the program reads the case', async () => {
  const { stdout } = await debug('a.py', 'a, b = map(int, input().split())\nprint("sum", a + b)\n', {
    input: 'next\np b\ncontinue\n',
  });
  expect(stdout).toMatch(/-> print[\s\S]*\(Pdb\) 40[\s\S]*sum 70/);
});

it("Node's inspector waits for a debugger, and the program then reads the case", async () => {
  const source =
    "import { readFileSync } from 'node:fs';\nconst text: string = readFileSync(0, 'utf8');\nconsole.log('read', text);";
  const running = debug('a.ts', source, { timeout: 50_000 });
  let said = '';
  while (!/ws:\S+\n/.test(said)) said += (await once(running.stderr, 'data'))[0];
  const client = `const socket = new WebSocket(process.argv[1]);
    socket.onopen = () => socket.send('{"id":1,"method":"Runtime.runIfWaitingForDebugger"}');
    socket.onmessage = () => process.exit();`;
  await execa(process.execPath, ['--experimental-websocket', '-e', client, /ws:\S+/.exec(said)[0]]);
  expect((await running).stdout).toContain('read 30 40');
});
