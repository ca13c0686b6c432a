import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cacheRoot } from '../../platform/locations.ts';
import { folderWith, writeFiles } from '../../testing/folders.ts';
import { judgeJson } from '../../testing/launcher.ts';
import { lacks } from '../../testing/tools.ts';
import { contest } from './contest.ts';
import { classFolder, PROBLEMS, printing, RANKING, rankingOf } from './fixtures/class.ts';

const sumOnly = Object.fromEntries(
  Object.entries(PROBLEMS).filter(([name]) => name.startsWith('problems/sum')),
);
/** Results are stored by content, so each test's sources carry its name. */
const smallClass = (remark, expressions = ['a + b', 'b + a', 'a - b']) =>
  folderWith({
    ...sumOnly,
    ...Object.fromEntries(expressions.map((one, place) => [`s${place}/sum.c`, printing(one, remark)])),
  });
const marked = (cwd, options = {}) => contest({ cwd, folder: '.', ...options });
const codesOf = ({ findings }) => findings.map(({ code }) => code);

describe.skipIf(lacks('gcc', 'python3'))('a class', () => {
  it('with every oddity gets the ranking that was worked out beforehand, as JSON, CSV and pages', async () => {
    const cwd = classFolder();
    const { json, exitCode } = await judgeJson(cwd, [
      'contest',
      '.',
      '--csv',
      'marks.csv',
      '--html',
      'pages',
    ]);
    expect([exitCode, json.problems, rankingOf(json)]).toEqual([0, ['max', 'sum'], RANKING]);
    const misnamed = json.findings
      .filter(({ code }) => code === 'misnamed-file')
      .map(({ message }) => message);
    expect(misnamed).toEqual([expect.stringContaining('max1.c'), expect.stringContaining('sum.c.txt')]);

    const rows = readFileSync(join(cwd, 'marks.csv'), 'utf8').split('\r\n');
    expect(rows[0]).toContain('"total","max","max small","max large","sum"');
    expect(rows.slice(3, 6)).toEqual([
      '3,"李四",115,40,40,0,75,"WA","WA"',
      '4,"peeker",100,100,40,60,0,"AC","CE"',
      `5,"'=cmd",0,0,0,0,0,"WA","CE"`,
    ]);

    expect(readdirSync(join(cwd, 'pages/contestants'))).toHaveLength(RANKING.length);
    const page = readFileSync(join(cwd, 'pages/contestants/李四.html'), 'utf8');
    for (const own of ['(int)(a + b)', 'First failure', '2000000000']) expect(page).toContain(own);
    for (const [, other] of RANKING) if (other !== '李四') expect(page).not.toContain(other);
    expect(readFileSync(join(cwd, 'pages/contestants/=cmd.html'), 'utf8')).not.toContain('<script>');
  });

  it('runs only what has changed, and everything with rejudge', async () => {
    const cwd = smallClass('changes');
    expect((await marked(cwd)).runs).toEqual({ executed: 12, reused: 0 });
    expect((await marked(cwd)).runs).toEqual({ executed: 0, reused: 12 });
    writeFiles(cwd, { 'problems/sum/data/2.out': '1\n' });
    const wrongAnswer = await marked(cwd);
    expect(wrongAnswer.runs).toEqual({ executed: 3, reused: 9 });
    expect(wrongAnswer.findings).toMatchObject([{ code: 'everyone-fails-alike', cases: ['2'] }]);
    writeFiles(cwd, { 'problems/sum/data/2.out': '0\n', 's2/sum.c': printing('a + b + 0', 'changes') });
    const mended = await marked(cwd);
    expect([mended.runs, codesOf(mended)]).toEqual([{ executed: 4, reused: 8 }, ['nobody-fails']]);
    expect((await marked(cwd, { timeLimitMs: 900 })).runs.reused).toBe(0);
    expect((await marked(cwd, { rejudge: true })).runs).toEqual({ executed: 12, reused: 0 });
  });

  it('goes on where an interrupted run stopped, and runs a damaged result again', async () => {
    const cwd = smallClass('resumes');
    const stop = new AbortController();
    const onEvent = (event) => event.phase === 'mark' && stop.abort();
    expect((await marked(cwd, { jobs: 1, signal: stop.signal, onEvent })).interrupted).toBe(true);
    expect((await marked(cwd)).runs).toEqual({ executed: 8, reused: 4 });

    writeFiles(cwd, { 'problems/sum/data/only.in': '123456 1\n', 'problems/sum/data/only.out': '123457\n' });
    const before = rankingOf(await marked(cwd));
    const folder = join(cacheRoot(), 'results');
    const path = readdirSync(folder)
      .map((name) => join(folder, name))
      .find((one) => readFileSync(one, 'utf8').includes('123456 1'));
    writeFileSync(path, readFileSync(path, 'utf8').replace('"only","verdict":"WA"', '"only","verdict":"AC"'));
    const again = await marked(cwd);
    expect([again.runs.executed, rankingOf(again)]).toEqual([1, before]);
  });

  it('never stores a case that could not be judged', async () => {
    const cwd = smallClass('not judged', ['a + b']);
    writeFiles(cwd, { 'problems/sum/checker.c': 'int main(void) { return 99; }' });
    for (const _ of [1, 2]) {
      const report = await marked(cwd);
      expect([report.runs.executed, rankingOf(report), codesOf(report)]).toEqual([
        4,
        [[1, 's0', 0, 'JE']],
        ['not-judged'],
      ]);
    }
  });

  it('stops rather than store a result under an answer that was edited meanwhile', async () => {
    const cwd = smallClass('edited');
    const onEvent = (event) =>
      event.phase === 'mark' && appendFileSync(join(cwd, 'problems/sum/data/4.out'), '0');
    await expect(marked(cwd, { jobs: 1, onEvent })).rejects.toThrow('edited during the marking');
  });

  it("does not follow a link to another contestant's source", async () => {
    const cwd = smallClass('links');
    rmSync(join(cwd, 's2/sum.c'));
    symlinkSync('../s0/sum.c', join(cwd, 's2/sum.c'));
    const report = await marked(cwd);
    expect([rankingOf(report)[2], codesOf(report)[0]]).toEqual([[3, 's2', 0, 'missing'], 'unjudged-file']);
  });

  it('is held to exact names and no leniency by the NOI rules', async () => {
    const windows = printing('a + b').replaceAll('%lld', '%I64d');
    const cwd = folderWith({ ...sumOnly, 'a/Sum.c': printing('a + b'), 'b/sum.c': windows });
    expect(rankingOf(await marked(cwd)).map((row) => row[3])).toEqual(['AC', 'AC']);
    const { contestants } = await marked(cwd, { rules: 'noi' });
    const results = Object.fromEntries(contestants.map(({ name, results: [result] }) => [name, result]));
    expect(results).toMatchObject({ a: { status: 'misnamed' }, b: { score: 0 } });
  });
});

it('refuses a problem with a case that has no answer, before it marks anyone', async () => {
  const cwd = folderWith({ ...sumOnly, 'problems/sum/data/5.in': '1 1\n', 'a/sum.js': '' });
  await expect(marked(cwd)).rejects.toThrow('has no answer');
});
