import type { Page } from 'playwright-core';
import { poll } from '../../src/platform/poll.ts';
import { useService } from '../support/service.ts';
import { button, confirm, loadFeed, see, seeRow, useBrowser, visit } from './browser.ts';

const service = useService();
const open = useBrowser();

const EPISODES = ['The Flooded Cellar', 'A Borrowed Ladder', 'Night Market'];

beforeAll(() =>
  service.post(
    '/v1/master?wait=true',
    [
      'id,kind,title,year,series_id,season,episode_number,episode_title',
      'M1,movie,The Salt Road,1994,,,,',
      'M2,movie,The Salt Road,2021,,,,',
      'M3,movie,Winter Orchard,2019,,,,',
      ...EPISODES.map((name, index) => `E${index + 1},episode,Tinkers Row,2024,TR,1,${index + 1},${name}`),
    ].join('\n'),
  ),
);

const deskOf = (page: Page) => page.getByRole('region', { name: 'The row to decide' });
const rowsOf = async (feed: string): Promise<any[]> =>
  (await service.get(`/v1/products?feed=${feed}&limit=1000`)).items;
const until = (isMet: () => Promise<boolean>) => poll(isMet, AbortSignal.timeout(30_000));
const countOf = async (feed: string, status: string) =>
  (await rowsOf(feed)).filter((row) => row.status === status).length;
const unknownRows = (count: number) =>
  Array.from({ length: count }, (_, rank) => `2026-03-02,Filler ${rank + 1} Qx,,${1000 - rank}`);

async function openQueue(feed: string, rows: string[]): Promise<Page> {
  await loadFeed(service, feed, rows);
  const page = await open(service);
  await visit(page, `/review?feed=${feed}`);
  return page;
}

test('keys pressed faster than the service answers each decide the next row, and are undone in turn', async () => {
  const page = await openQueue('fast', unknownRows(5));
  const answered = Promise.withResolvers<void>();
  await page.route('**/v1/decisions', (route) => answered.promise.then(() => route.continue()));
  for (const key of 'aaauu') await page.keyboard.press(key);
  await see(deskOf(page), 'Filler 4 Qx');
  answered.resolve();

  await see(deskOf(page), 'Filler 2 Qx');
  const { items } = await service.get('/v1/decisions');
  expect(items.map(({ action, raw }: any) => `${action} ${raw.title}`).toReversed()).toEqual([
    'absent Filler 1 Qx',
    'absent Filler 2 Qx',
    'absent Filler 3 Qx',
    'undo Filler 3 Qx',
    'undo Filler 2 Qx',
  ]);
});

test('a letter acts wherever the keyboard’s layout has it', async () => {
  const page = await openQueue('layout', unknownRows(2));
  await page.locator('body').dispatchEvent('keydown', { key: 'q', code: 'KeyA' });
  await page.locator('body').dispatchEvent('keydown', { key: 'a', code: 'KeyQ' });
  await see(page, 'Marked absent: Filler 1 Qx');
  await see(deskOf(page), 'Filler 2 Qx');
  expect(await countOf('layout', 'absent')).toBe(1);
});

test('a queue longer than a page is worked through to its end', async () => {
  const page = await openQueue('long', unknownRows(60));
  for (let rank = 1; rank <= 60; rank++) {
    await see(deskOf(page), `Filler ${rank} Qx`);
    await page.keyboard.press('a');
  }
  await see(page, 'No waiting row fits');
  await until(async () => (await countOf('long', 'absent')) === 60);
});

test('a rejected candidate gives way to the next, and a reason is kept', async () => {
  const page = await openQueue('choice', ['2026-03-02,The Salt Road,,10']);
  const [{ candidates }] = (await service.get('/v1/reviews?feed=choice')).items;
  expect(await deskOf(page).locator('mark').allTextContents()).toEqual(candidates.map(({ year }: any) => `${year}`));
  await page.keyboard.press('Shift+Digit1');
  await page.keyboard.press('n');
  await page.keyboard.type('a 1 and a 2');
  await page.keyboard.press('Enter');
  await page.keyboard.press('1');
  await see(page, 'Confirmed');
  expect((await service.get('/v1/decisions?limit=2')).items).toMatchObject([
    { action: 'confirm', product: { masterId: candidates[1].masterId }, reason: 'a 1 and a 2' },
    { action: 'reject', product: { masterId: candidates[0].masterId }, reason: null },
  ]);
});

test('selected rows are decided together, and undone together', async () => {
  const page = await openQueue('bulk', unknownRows(4));
  for (const key of 'xjjxa') await page.keyboard.press(key);
  await see(page, 'Marked absent: 2 rows');
  const absent = (await rowsOf('bulk')).filter(({ status }) => status === 'absent');
  expect(absent.map(({ raw }): string => raw.title).toSorted()).toEqual(['Filler 1 Qx', 'Filler 3 Qx']);
  await page.keyboard.press('u');
  await see(page, 'Undone: 2 rows');
  expect(await countOf('bulk', 'absent')).toBe(0);
});

test('one alias settles every episode of a title, until it is revoked', async () => {
  const page = await openQueue(
    'alias',
    EPISODES.map((name, index) => `2026-03-02,Kesselflickergasse,S1E${index + 1},${name.length}`),
  );
  await page.keyboard.press('s');
  await page.keyboard.type('tinkers');
  await page.locator('[role=listbox][aria-busy=false]').getByText('Tinkers Row').waitFor();
  await page.keyboard.press('Enter');
  await see(page, 'now means Tinkers Row, for 3 rows');
  expect((await rowsOf('alias')).map(({ masterId }): string => masterId).toSorted()).toEqual(['E1', 'E2', 'E3']);

  await visit(page, '/review/aliases');
  await confirm(page, 'Revoke');
  await see(page, 'No aliases yet');
});

test('the second reviewer on a row is told, and overwrites nothing', async () => {
  const page = await openQueue('clash', unknownRows(1));
  const [{ key }] = await rowsOf('clash');
  const other = await service.as('reviewer', { name: 'night shift' });
  await other.post(`/v1/products/${key}/decisions?wait=true`, { action: 'confirm', masterId: 'M3' });
  await page.keyboard.press('a');
  await see(page.getByRole('alert'), 'night shift decided on “Filler 1 Qx” first');
  expect(await rowsOf('clash')).toMatchObject([{ status: 'confirmed', masterId: 'M3' }]);

  await page.getByRole('link', { name: 'Look at it' }).click();
  await see(page, `Key ${key}`);
  await see(page, 'It counts for Winter Orchard');
  await button(page, 'Absent').click();
  await until(async () => (await countOf('clash', 'absent')) === 1);
});

test('a product is edited, merged, unmerged, retired and restored', async () => {
  const page = await open(await service.as('reviewer'));
  await visit(page, '/products/gold?id=M1');
  await button(page, 'Edit').click();
  await page.getByLabel('Year').fill('1995');
  await button(page, 'Add a code').click();
  await page.getByLabel('Authority').fill('constructor');
  await page.getByLabel('Code').fill('007');
  await button(page, 'Save').click();
  await page.getByRole('heading', { name: 'The Salt Road (1995)' }).waitFor();
  const edited = await service.get('/v1/master/products/M1');
  expect(edited).toMatchObject({ codes: { constructor: '007' } });
  expect(edited.edited).not.toContain('title');
  await see(page, edited.key);

  await button(page, 'Merge').click();
  await page.getByRole('option', { name: /2021/ }).click();
  await button(page.getByRole('dialog'), 'Merge').click();
  await see(page, 'M1 has been merged into this product');
  await button(page, 'Undo the merge').click();
  await page.getByRole('heading', { name: 'The Salt Road (1995)' }).waitFor();
  await confirm(page, 'Retire');
  await button(page, 'Restore').click();
  await button(page, 'Retire').waitFor();
  await visit(page, '/products?q=salt road');
  await seeRow(page, 'The Salt Road', '', '', 'movie', '1995', 'M1');
});
