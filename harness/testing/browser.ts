import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import which from 'which';
import { folderWith } from './folders.ts';

/** Starts Chromium for the enclosing `describe`. The function it returns opens a page's source in a new tab, offline. */
export function useBrowser(): (source: string) => Promise<{ page: Page; otherRequests: string[] }> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: which.sync('chromium'),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser?.close());
  return async (source) => {
    const url = pathToFileURL(join(folderWith({ 'page.html': source }), 'page.html')).href;
    const page = await browser.newPage({ offline: true });
    onTestFinished(() => page.close());
    const otherRequests: string[] = [];
    page.on('request', (request) => request.url() !== url && otherRequests.push(request.url()));
    await page.goto(url);
    return { page, otherRequests };
  };
}

/** The text on the sheets when the page is printed on A4, without white space. Needs `pdftotext`. */
export async function printedText(page: Page): Promise<string> {
  const { stdout } = await execa('pdftotext', ['-raw', '-', '-'], {
    input: await page.pdf({ format: 'A4' }),
  });
  return stdout.replace(/\s/g, '');
}

/** Clicks an element, copies what that selected, and gives what a paste into another page yields. */
export async function copiedText(page: Page, selector: string): Promise<string> {
  await page.locator(selector).first().click();
  await page.keyboard.press('ControlOrMeta+C');
  await page.setContent('<textarea></textarea>');
  await page.locator('textarea').press('ControlOrMeta+V');
  return page.locator('textarea').inputValue();
}
