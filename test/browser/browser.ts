import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import type { Api, TestService } from '../support/service.ts';

export function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const program = process.env.TEST_CHROMIUM ?? onPath.find(existsSync);
  if (!program) throw new Error('Put chromium on the PATH, or name a Chromium or Chrome program in TEST_CHROMIUM.');
  return program;
}

/**
 * Gives a function that opens the console, signed in with a caller's key. A test fails if a page throws, breaks the
 * content security policy, opens an alert or asks another host for anything.
 */
export function useBrowser() {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async ({ url, key }: Api, options: BrowserContextOptions = {}): Promise<Page> => {
    const page = await (await browser.newContext({ viewport: { width: 1360, height: 850 }, ...options })).newPage();
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('dialog', (dialog) => faults.push(`An alert: ${dialog.message()}`));
    page.on(
      'request',
      (request) =>
        request
          .url()
          .replace(/^blob:/, '')
          .startsWith(url) || faults.push(request.url()),
    );
    page.on('console', (message) => {
      // A refusal by the API is logged too, and is for the test to expect or not.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) faults.push(message.text());
    });
    await page.goto(key ? `${url}/#key=${key}` : url);
    await page.locator('h1').waitFor();
    return page;
  };
}

/** Opens a page of the console, and waits until it has all its data. */
export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(new URL(`#${address}`, page.url()).href);
  await page.reload();
  await page.locator('h1').waitFor();
  await page.getByLabel('Loading', { exact: true }).first().waitFor({ state: 'detached' });
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const see = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();

/** Waits for a table row whose first cells have these texts. */
export function seeRow(page: Page, ...cells: string[]) {
  const hasCell = (rows: Locator, text: string, position: number) =>
    rows.filter({
      has: page.locator(`td:nth-child(${position + 1})`).and(page.getByRole('cell', { name: text, exact: true })),
    });
  return cells.reduce(hasCell, page.getByRole('row')).first().waitFor();
}

export async function dropFile(page: Page, name: string, text: string): Promise<void> {
  await page.getByLabel(/^Drop a/).setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

/** Clicks a button, then the same word in the dialog that asks whether to go ahead. */
export async function confirm(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function download(page: Page, name: string | RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

export const PANEL = {
  authority: 'PANEL',
  product: { title: 'Programme', episode: 'Episode' },
  time: { column: 'Date', grain: 'day' },
  measures: { views: { column: 'Viewers' } },
};

/** Loads rows of `Date,Programme,Episode,Viewers` into a feed of its own authority. */
export async function loadFeed(service: TestService, name: string, rows: string[]): Promise<void> {
  await service.put(`/v1/feeds/${name}`, { ...PANEL, authority: name.toUpperCase() });
  await service.post(
    `/v1/feeds/${name}/batches?wait=true&filename=${name}.csv`,
    ['Date,Programme,Episode,Viewers', ...rows].join('\n'),
  );
}
