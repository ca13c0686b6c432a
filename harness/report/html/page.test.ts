import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import which from 'which';
import { sketchedGrowth, sketchedReport } from '../../testing/compare-report.ts';
import { folderWith } from '../../testing/folders.ts';
import { lacks } from '../../testing/tools.ts';
import { htmlReport } from './page.ts';

const MARKUP = `</pre></title>"'><img src=x><script>document.title='ran'</script>&amp;`;
const excerpt = (text) => ({ text, bytes: text.length, isCut: false });
const DETAIL = {
  input: excerpt(`3 4\n${MARKUP}\n`),
  difference: {
    line: 2,
    context: [MARKUP],
    expected: { before: '1', after: '2' },
    received: { before: '1', after: MARKUP },
  },
  stderr: MARKUP,
  dialogue: [{ from: 'solution', text: MARKUP }],
};
const REPORT = {
  ...sketchedReport(
    ['sample', MARKUP, ...Array.from({ length: 12 }, (_, index) => `random-${index}`)],
    [
      { name: '小明.cpp', ms: 30, growth: sketchedGrowth(5) },
      { name: MARKUP, growth: sketchedGrowth(3) },
      { name: 'wrong', verdicts: { [MARKUP]: 'WA' }, message: MARKUP, detail: DETAIL },
    ],
  ),
  title: MARKUP,
};

function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => {
      const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    })
    .sort((a, b) => a - b);
  return light / dark;
}

describe.skipIf(lacks('chromium'))('the page, in Chromium', () => {
  let browser: import('playwright-core').Browser;
  let page: import('playwright-core').Page;
  const requests = [];

  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: which.sync('chromium'),
      args: ['--disable-gpu', '--disable-quic'],
    });
    page = await browser.newPage({ offline: true });
    page.on('request', (request) => requests.push(request.url()));
  });
  afterAll(() => browser?.close());

  async function open(report = REPORT) {
    const url = pathToFileURL(join(folderWith({ 'report.html': htmlReport(report) }), 'report.html')).href;
    requests.length = 0;
    await page.goto(url);
    return url;
  }

  it('loads nothing else, and shows names and output as text', async () => {
    const url = await open();
    expect(requests).toEqual([url]);
    expect(await page.locator('img, script').count()).toBe(0);
    expect(await page.title()).toBe(`double · ${MARKUP}`);
    expect(await page.locator('.grid tbody th').allTextContents()).toEqual([
      '小明.cpp C',
      `${MARKUP} C`,
      'wrong C',
    ]);
  });

  it('plots every round and every size, the slower to the right and higher', async () => {
    await open();
    const boxes = (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [faster, baseline] = [await boxes('.faster .sample'), await boxes('.baseline .sample')];
    expect([faster.length, baseline.length]).toEqual([6, 6]);
    expect(faster[5].x).toBeLessThan(baseline[0].x);
    const [steep, gentle] = [
      await boxes('figure:first-child .curve-0 circle'),
      await boxes('figure:first-child .curve-1 circle'),
    ];
    expect([steep.length, gentle.length]).toEqual([8, 8]);
    expect(steep[7].y).toBeLessThan(gentle[7].y);
  });

  it("opens a failure's input and difference with one click", async () => {
    await open();
    const detail = page.locator('aside');
    expect(await detail.isVisible()).toBe(false);
    await page.locator('button.failed').click();
    expect(await detail.isVisible()).toBe(true);
    expect(await detail.innerText()).toContain(`3 4\n${MARKUP}`);
    expect(await detail.locator('mark').allTextContents()).toEqual(['2', MARKUP]);
    await page.keyboard.press('Escape');
    expect(await detail.isVisible()).toBe(false);
  });

  it('is readable in light and in dark', async () => {
    await open();
    const grounds = [];
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const ground = await page.$eval('body', (body) => getComputedStyle(body).backgroundColor);
      const inks = await page.$$eval('main *', (all) => [
        ...new Set(all.map((one) => getComputedStyle(one).color)),
      ]);
      expect(inks.filter((ink) => contrast(ink, ground) < 4.5)).toEqual([]);
      grounds.push(ground);
    }
    expect(contrast(...grounds)).toBeGreaterThan(10);
  });

  it('scrolls its tables, not itself, on a narrow screen', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await open();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  it("lists the cases of a plain run, and opens a compiler's message", async () => {
    const { race: _, ...plain } = sketchedReport(['one', 'two'], [{ name: 'mine.c' }]);
    await open(plain);
    expect(await page.locator('tbody th').allTextContents()).toEqual(['one', 'two']);
    expect(await page.locator('h2').allTextContents()).toEqual(['Verdicts']);
    await open({
      ...plain,
      solutions: [{ ...plain.solutions[0], verdict: 'CE', message: `mine.c:1: error\n${MARKUP}`, cases: [] }],
    });
    await page.getByRole('button', { name: 'mine.c' }).click();
    expect(await page.locator('aside pre').innerText()).toContain(`error\n${MARKUP}`);
  });
});
