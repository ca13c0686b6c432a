import type { Debugger } from '../language.ts';

/** The stack flag is left out: without the runner, the real stack is not as large as that. */
export const setUpDebugger: Debugger = (_job, _entry, { command: { argv, env } }) => ({
  argv: [argv[0], '--inspect-brk', ...argv.slice(1).filter((flag) => !flag.startsWith('--stack-size='))],
  env,
  passesStdinOn: true,
  advice:
    'It waits at its first line. Attach from chrome://inspect, from VS Code, or with: node inspect 127.0.0.1:9229',
});
