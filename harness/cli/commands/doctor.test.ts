import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../testing/folders.ts';
import { judgeIn, judgeJson } from '../../testing/launcher.ts';

it('tells a working language from a missing one and from one that cannot build', async () => {
  const cwd = folderWith({
    'problems/sum/1.in': '',
    'judge.yaml': `languages:
      c: { flags: [-lnowhere] }
      cpp: { tool: no-such-compiler }
      csharp: { tool: no-such-compiler }
      go: { tool: no-such-compiler }
      kotlin: { tool: no-such-compiler }
      pascal: { tool: no-such-compiler }
      pypy: { tool: no-such-compiler }
      java: { tool: no-such-compiler }
      python: { tool: no-such-compiler }
      rust: { tool: no-such-compiler }`,
  });
  const { json, exitCode } = await judgeJson(cwd, ['doctor']);
  expect(Object.fromEntries(json.findings.map((finding) => [finding.id, finding]))).toMatchObject({
    workspace: { health: 'ok', found: cwd },
    'language:typescript': {
      health: 'ok',
      found: expect.stringContaining(process.versions.node),
      cure: null,
    },
    'language:cpp': { health: 'gap', found: 'not found', cure: expect.stringContaining('no-such-compiler') },
    'language:c': { health: 'gap', cure: expect.stringMatching(/does not build[\s\S]*nowhere/) },
  });
  expect(exitCode).toBe(0);
});

it('gives a cure for each gap of a machine with no compiler', async () => {
  const env = { PATH: '', XDG_CACHE_HOME: folderWith() };
  const { stdout, exitCode } = await judgeIn(folderWith(), ['doctor'], { env });
  expect(stdout).toMatch(/^gap +Workspace +none here\n +.*judge init/m);
  expect(stdout).toMatch(/^gap +Runner +portable\n +Using the portable runner, as the native runner needs/m);
  expect(stdout).toMatch(/^gap +Isolation +off\n +Only the native runner/m);
  expect(stdout).toMatch(/^gap +C\+\+ +not found\n +C\+\+ needs g\+\+/m);
  expect(stdout).toMatch(/^ok +TypeScript/m);
  expect(exitCode).toBe(0);
});

it.skipIf(process.platform !== 'linux')(
  'reports a cache that cannot be written, and a broken judge.yaml',
  async () => {
    const cwd = folderWith({ 'problems/sum/1.in': '', 'judge.yaml': 'langauges: {}' });
    const { stdout, exitCode } = await judgeIn(cwd, ['doctor'], {
      env: { XDG_CACHE_HOME: join(cwd, 'judge.yaml') },
    });
    expect(stdout).toMatch(/^fault +Workspace.*\n +judge\.yaml:1: unknown key/m);
    expect(stdout).toMatch(/^fault +Cache.*\n +It cannot be written/m);
    expect(exitCode).toBe(2);
  },
);
