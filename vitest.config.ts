import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These pack and install the package, which is slow. `npm run test:install` runs them, and nothing else. */
const INSTALL_TESTS = 'harness/**/*.install.test.ts';
/** These need further toolchains, a server or many seconds. `npm run test:slow` runs them, and nothing else. */
const SLOW_TESTS = '{harness,problems}/**/*.slow.test.ts';

/** These run the judge under Wine. `npm run test:windows` runs them, and nothing else. */
const WINDOWS_TESTS = 'harness/**/*.windows.test.ts';

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      'practice-judge/kit': source('harness/kit/index.ts'),
      'practice-judge': source('harness/index.ts'),
    },
  },
  test:
    mode === 'install'
      ? { include: [INSTALL_TESTS], testTimeout: 120_000, hookTimeout: 300_000 }
      : mode === 'windows'
        ? {
            include: [WINDOWS_TESTS],
            globalSetup: 'harness/testing/wine/set-up.ts',
            fileParallelism: false,
            testTimeout: 600_000,
          }
        : {
            include: [mode === 'slow' ? SLOW_TESTS : '{harness,problems,solutions}/**/*.test.ts'],
            exclude: mode === 'slow' ? [] : [INSTALL_TESTS, SLOW_TESTS, WINDOWS_TESTS],
            globalSetup: 'harness/testing/global-setup.ts',
            // Loading the harness afresh for each file would take a fifth of the time.
            isolate: false,
            maxWorkers: '100%',
            testTimeout: 60_000,
            hookTimeout: 60_000,
          },
}));
