import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{harness,problems,solutions}/**/*.test.ts'],
    globalSetup: 'harness/testing/global-setup.ts',
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
