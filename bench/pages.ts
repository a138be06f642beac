// Times the console's pages, each loaded afresh in Chromium, on the warehouse of analytics.ts.
import { chromium } from 'playwright-core';
import { findChromium, visit } from '../test/browser/browser.ts';
import type { TestService } from '../test/support/service.ts';
import { report, time } from './latency.ts';
import { keyOf, masterIdOf } from './viewing-year.ts';

const RUNS = 5;

const PAGES = [
  '/',
  '/review',
  '/review/titles',
  '/feeds',
  '/feeds/named/viewing',
  '/products',
  `/products/gold?id=${masterIdOf(7)}`,
  '/products/rows',
  `/products/rows/${keyOf(7)}`,
  '/explore?measure=views',
  '/settings',
];

/** Until a page shows all its data. */
export async function timePages({ url, key }: TestService): Promise<void> {
  await using browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  await page.goto(`${url}/#key=${key}`);
  await page.locator('h1').waitFor();
  for (const address of PAGES) report(`The console at ${address}`, await time(RUNS, () => visit(page, address)));
}
