import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { Api, useService } from '../support/service.ts';
import { button, confirm, download, dropFile, loadFeed, PANEL, see, useBrowser, visit } from './browser.ts';

const service = useService();
const open = useBrowser();

const MARKUP = '<img src=x onerror=alert(1)>';
const FORMULA = '=1+1';
const ODD_ID = 'a/b?c#d %';
const asQuery = encodeURIComponent;

/** Every page, and whether it shows the markup somewhere. */
let pages: [address: string, showsMarkup: boolean][];

beforeAll(async () => {
  const master = `id,title,year,constructor\n${ODD_ID},${MARKUP},2001,${MARKUP}\nM2,${FORMULA},2002,\nM3,${MARKUP} II,1990,\nM4,${MARKUP} II,2020,`;
  await service.post(`/v1/master?wait=true&filename=${asQuery(MARKUP)}`, master);
  const titles = [MARKUP, FORMULA, `${MARKUP} II`, `Also ${MARKUP} Qx`];
  await loadFeed(
    service,
    'panel',
    titles.map((title, rank) => `2026-03-02,${title},,${100 - rank}`),
  );
  await service.put('/v1/feeds/panel', { ...PANEL, due: { afterHours: 1 } });
  await service.request(
    'POST',
    `/v1/feeds/panel/batches?wait=true&filename=${asQuery(MARKUP)}`,
    `Date,Programme,Episode,Viewers\n2026-03-09,A,,${MARKUP}`,
  );
  const rows = (await service.get('/v1/products')).items;
  const keyOf = (title: string) => rows.find(({ raw }: any) => raw.title === title).key;
  await service.post('/v1/decisions?wait=true', {
    reason: MARKUP,
    decisions: [
      { key: keyOf(MARKUP), action: 'confirm', masterId: ODD_ID },
      { key: keyOf(FORMULA), action: 'confirm', masterId: 'M2' },
    ],
  });
  await service.post('/v1/aliases?wait=true', { authority: 'PANEL', title: `Old ${MARKUP}`, masterId: ODD_ID });
  await service.post('/v1/keys', { name: MARKUP, role: 'analyst' });
  await service.put('/v1/reports/weekly', { query: 'select 1 as one', format: 'csv', description: MARKUP });
  await service.post('/v1/reports/weekly/runs?wait=true', {});
  const showing = [
    '/',
    '/review',
    '/review/titles',
    '/review/decisions',
    '/review/aliases',
    '/feeds',
    '/feeds/named/panel',
    '/feeds/batches/2',
    '/products',
    `/products/gold?id=${asQuery(ODD_ID)}`,
    '/products/rows',
    `/products/rows/${keyOf(MARKUP)}`,
    '/products/imports',
    '/products/imports/1',
    '/explore',
    '/explore?by=day&andBy=master.constructor',
    '/explore/reports',
    '/settings',
  ];
  const others = ['/feeds/batches/1', '/feeds/deliver', '/nowhere'];
  pages = [...showing, ...others].map((address) => [address, showing.includes(address)]);
});

/** Goes through every page, then the states that take a key press or a file. */
async function* tour(page: Page): AsyncGenerator<[place: string, showsMarkup: boolean]> {
  for (const [address, showsMarkup] of pages) {
    await visit(page, address);
    yield [address, showsMarkup];
  }
  await visit(page, '/feeds');
  await dropFile(page, 'new.csv', `Date,Title,Viewers,${MARKUP}\n2026-03-02,${MARKUP},5,${FORMULA}\n`);
  await see(page, 'Rows as they will be loaded');
  yield ['the mapping', true];
  await visit(page, '/review');
  await page.keyboard.press('/');
  await page.getByRole('listbox').waitFor();
  yield ['the search', true];
  await page.keyboard.press('Escape');
  await page.keyboard.press('x');
  await see(page, '1 row selected');
  yield ['a selection', true];
  await page.keyboard.press('Shift+Slash');
  await page.getByRole('dialog', { name: 'Keys' }).waitFor();
  yield ['the keys', false];
  await visit(page, `/products/gold?id=${asQuery(ODD_ID)}`);
  await button(page, 'Edit').click();
  yield ['the edit form', true];
  await page.keyboard.press('Escape');
  await button(page, 'Sign out').click();
  yield ['sign-in', false];
}

test.each(['light', 'dark'] as const)(
  'every page passes axe in the %s theme',
  async (colorScheme) => {
    const page = await open(service, { colorScheme });
    const violations: string[] = [];
    for await (const [place] of tour(page)) {
      for (const { id, nodes } of (await new AxeBuilder({ page }).analyze()).violations) {
        violations.push(`${place}: ${id} at ${nodes[0]!.html}`);
      }
    }
    expect(violations).toEqual([]);
  },
  300_000,
);

test('on every page markup stays text, and nothing is wider than a phone', async () => {
  const page = await open(service, { viewport: { width: 380, height: 800 } });
  for await (const [place, showsMarkup] of tour(page)) {
    const seen = {
      place,
      hasText: !showsMarkup || (await page.locator('main').innerText()).includes(MARKUP),
      images: await page.locator('img:not([src="favicon.svg"])').count(),
      width: await page.evaluate('document.documentElement.scrollWidth'),
    };
    expect(seen).toEqual({ place, hasText: true, images: 0, width: 380 });
  }
});

test('no download holds a formula', async () => {
  const page = await open(service);
  for (const [address, name] of Object.entries({
    '/products': 'Export',
    '/products/rows': 'Export the crosswalk',
    '/explore': 'CSV',
  })) {
    await visit(page, address);
    const text = await download(page, name);
    expect(text).toContain(FORMULA);
    expect(text).not.toMatch(/(^|,)"?=1/m);
  }
  await visit(page, '/explore/reports');
  expect(await download(page, /^weekly.*csv$/)).toMatch(/one\s+1/);
});

test.each([
  ['loader', ['Overview', 'Feeds']],
  ['reviewer', ['Overview', 'Review', 'Feeds', 'Products', 'Explore']],
  ['analyst', ['Overview', 'Products', 'Explore']],
])('the role %s is offered only what the API allows', async (role, sections) => {
  const page = await open(await service.as(role));
  const links = await page.getByRole('navigation', { name: 'Sections' }).getByRole('link').allTextContents();
  expect(links.map((text) => /\p{L}+/u.exec(text)![0])).toEqual(sections);
  const forbidden: string[] = [];
  page.on('response', (response) => response.status() === 403 && forbidden.push(response.url()));
  for (const [address] of pages) await visit(page, address);
  expect(forbidden).toEqual([]);
});

test('a key leaves the address, and a wrong or revoked one leads to the sign-in page', async () => {
  const admin = await open(service);
  expect(admin.url()).toBe(`${service.url}/#/`);
  await visit(admin, '/settings');
  await button(admin, 'New key').click();
  await admin.getByLabel('Who or what will hold it').fill('visitor');
  await button(admin, 'Create').click();
  const key = await admin.getByLabel('Copy it now').inputValue();
  await admin.keyboard.press('Escape');

  const page = await open(new Api(service.url, 'gk_wrong'));
  await see(page, 'The key is unknown');
  await page.getByLabel('API key').fill(key);
  await page.keyboard.press('Enter');
  await see(page, 'visitor');
  await button(admin.getByRole('row', { name: 'visitor' }), 'Revoke').click();
  await button(admin.getByRole('dialog'), 'Revoke').click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
});

test('a page that cannot reach the service says so, and recovers', async () => {
  const page = await open(service);
  await page.route('**/v1/master/products?*', (route) => route.abort());
  await visit(page, '/products');
  await see(page.getByRole('alert'), 'Goldkey cannot be reached');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await see(page, FORMULA);
});

test('another threshold is previewed, then set', async () => {
  const page = await open(service);
  await visit(page, '/settings');
  await page.getByRole('slider').fill('80');
  await see(page, '80, which moves');
  expect(await service.get('/v1/settings')).toMatchObject({ acceptThreshold: 95 });
  await confirm(page, 'Accept from 80');
  await see(page, '80, as now');
});
