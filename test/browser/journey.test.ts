import { useService } from '../support/service.ts';
import { button, confirm, download, dropFile, see, seeRow, useBrowser, visit } from './browser.ts';

const service = useService();
const open = useBrowser();

const MASTER = `id,kind,title,year
M1,movie,The Salt Road,1994
M2,movie,The Salt Road,2021
M3,movie,Winter Orchard,2019
M4,movie,A Map of Small Rivers,2008
`;
const RATINGS = `Date,Programme,Region,Viewers
2026-03-02,Winter Orchard,North,5000
2026-03-02,The Salt Road,North,4000
2026-03-03,The Salt Road,South,300
2026-03-03,Zzq Feature 7,North,200
2026-03-03,Harbour Lights Gala,South,70
2026-03-04,Test Card,South,6
`;

test('a file is uploaded, its queue is cleared by keyboard, and the totals move', async () => {
  const page = await open(service);
  const { keyboard } = page;

  await page.getByRole('link', { name: 'Import the master' }).click();
  await dropFile(page, 'master.csv', MASTER);
  await seeRow(page, 'M4', 'A Map of Small Rivers', 'Added');
  expect(await service.get('/v1/master')).toMatchObject({ products: 0 });
  await button(page, 'Import it').click();
  await button(page, 'Undo the import').waitFor();

  await page.getByRole('link', { name: 'Feeds' }).click();
  await dropFile(page, 'ratings.csv', RATINGS);
  await see(page, 'Read 6 rows');
  await page.getByLabel('Use of Region').selectOption('Not used');
  await page.getByLabel('Name of Viewers').fill('audience');
  await page.getByLabel('Authority').fill('PANEL');
  await page.getByRole('columnheader', { name: 'audience', exact: true }).waitFor();
  await seeRow(page, '2', 'Mar 2, 2026', 'Winter Orchard', '5,000');
  await button(page, 'Create the feed and load').click();
  await see(page, 'Published');

  await page.getByRole('link', { name: 'Explore', exact: true }).click();
  await seeRow(page, 'Winter Orchard', '5,000');
  await seeRow(page, 'Unresolved', '4,576');

  await page.getByRole('link', { name: /^Review/ }).click();
  const desk = page.getByRole('region', { name: 'The row to decide' });
  await see(desk, '4,300 audience');
  const candidates = await desk.locator('.name').allTextContents();
  await keyboard.press(String(1 + candidates.findIndex((name) => name.includes('2021'))));
  await see(desk, 'Zzq Feature 7');
  await keyboard.press('/');
  await keyboard.type('small rivers');
  await page.getByRole('listbox').and(page.locator('[aria-busy=false]')).getByText('A Map of Small Rivers').waitFor();
  await keyboard.press('Enter');
  await see(desk, 'Harbour Lights Gala');
  await keyboard.press('c');
  await keyboard.press('Enter');
  await see(desk, 'Test Card');
  await keyboard.press('a');
  await see(page, 'The queue is clear');

  await page.getByRole('link', { name: 'See the totals' }).click();
  await seeRow(page, 'The Salt Road', '4,300');
  await seeRow(page, 'A Map of Small Rivers', '200');
  await seeRow(page, 'Harbour Lights Gala', '70');
  await seeRow(page, 'Unresolved', '6');
  await seeRow(page, 'Total', '9,576');
  expect(await download(page, 'CSV')).toMatch(/M2,The Salt Road,.*4300/);

  const saltRoad = page.getByRole('row', { name: 'The Salt Road' });
  await button(saltRoad, 'Facts').click();
  await seeRow(page, '1 · ratings.csv', '4', 'Mar 3, 2026');
  await keyboard.press('Escape');
  await button(saltRoad, 'Drill down').click();
  await page.getByRole('link', { name: 'The Salt Road (2021)' }).click();
  await page.getByRole('row', { name: /Decision A row of PANEL admin \+4,300/ }).waitFor();
});

test('an overlapping file is rejected, and loads on retry once the first is withdrawn', async () => {
  const page = await open(await service.as('loader'));
  await visit(page, '/feeds/named/ratings');
  await dropFile(page, 'corrected.csv', RATINGS.replace('5000', '5500'));
  await see(page, 'Read 6 rows');
  await button(page, 'Load').click();
  await see(page, 'Rejected');

  await visit(page, '/feeds/batches/1');
  await confirm(page, 'Withdraw');
  await button(page, 'Restore').waitFor();
  await visit(page, '/feeds/batches/2');
  await button(page, 'Retry').click();
  await see(page, 'Published');
  expect((await service.get('/v1/analytics')).total).toEqual({ audience: 10_076 });

  await visit(page, '/feeds/batches/1');
  await button(page, 'Restore').click();
  await page.getByRole('alert').waitFor();
  expect(await service.get('/v1/batches/1')).toMatchObject({ status: 'withdrawn' });
});

test('a master with its own column names is mapped, imported and undone', async () => {
  const page = await open(await service.as('reviewer'));
  await visit(page, '/products/imports');
  await page.getByText('Import options').click();
  await button(page, 'Map a column').click();
  await page.getByLabel('Goldkey’s column').fill('id');
  await page.getByLabel('The file’s column').fill('ref');
  await dropFile(page, 'more.csv', 'ref,title\nM3,Winter Orchards\n');
  await seeRow(page, 'M3', 'Winter Orchards', 'Updated');
  await button(page, 'Import it').click();
  await button(page, 'Undo the import').waitFor();
  expect(await service.get('/v1/master/products/M3')).toMatchObject({ title: 'Winter Orchards' });
  await confirm(page, 'Undo the import');
  await page.getByText(/^undone$/i).waitFor();
  expect(await service.get('/v1/master/products/M3')).toMatchObject({ title: 'Winter Orchard' });
});

test('the preview names a bad row, and a new feed cannot take the place of an old one', async () => {
  const page = await open(service);
  await visit(page, '/feeds/named/ratings');
  await dropFile(page, 'ratings.csv', RATINGS.replace('300', 'many'));
  await see(page.getByRole('alert'), /many/);
  expect(await button(page, 'Load').isDisabled()).toBe(true);

  await page.getByLabel('Deliver to').selectOption('A new feed');
  await see(page, 'There is a feed called ratings');
  expect(await button(page, 'Create the feed and load').isDisabled()).toBe(true);
});
