import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { goldKeyOf } from '../../src/keys/natural-key.ts';
import { actOnGold, importMaster } from '../support/master.ts';
import { readParquet } from '../support/parquet.ts';
import { scratchFolder } from '../support/processes.ts';
import { useService } from '../support/service.ts';
import { CODED_CATALOGUE, codedFeed, holding } from '../support/totals.ts';

const service = useService();
beforeAll(() => importMaster(service, CODED_CATALOGUE));

test('the causes of a change are named, and their amounts add up', async () => {
  const feed = await codedFeed(service, 'day', { overlap: 'replace' });
  await feed.load('t1,2026-03-01,GB,100', 'stray,2026-03-01,GB,7');
  const since = new Date().toISOString();
  await feed.load('t1,2026-03-02,GB,20');
  const { id } = await feed.load('t1,2026-03-02,GB,25');
  await service.post(`/v1/batches/${id}/withdraw?wait=true`);
  await service.post(`/v1/batches/${id}/restore?wait=true`);
  const [[stray]] = await feed.table('by=product&sort=views', 'key');
  await service.post(`/v1/products/${stray}/decisions?wait=true`, { action: 'confirm', masterId: 'T1' });

  const path = `/v1/analytics/changes?feed=${feed.name}&gold=T1`;
  expect(await service.get(`${path}&since=${since}`)).toMatchObject({
    before: { views: 100 },
    after: { views: 132 },
    difference: { views: 32 },
    items: [
      { cause: 'batch', amount: { views: 20 }, feed: feed.name },
      { cause: 'restatement', amount: { views: 5 }, batch: id },
      { cause: 'withdrawal', amount: { views: -5 }, batch: id },
      { cause: 'restoration', amount: { views: 5 }, batch: id },
      { cause: 'decision', amount: { views: 7 }, productKey: stray, actor: 'admin' },
    ],
  });
  const analyst = await service.as('analyst');
  const first = await analyst.get(`${path}&limit=1`);
  expect(first.items).toMatchObject([{ cause: 'match', amount: { views: 100 }, actor: null, reason: null }]);
  expect((await analyst.get(`${path}&cursor=${first.next}`)).items).toHaveLength(5);
  expect((await service.cli('explain', 'TIDE', '--series', '--feed', feed.name)).stdout).toMatch(
    /restatement +batch \d+ of coded-1, rows.csv +5\n[^]*after +132/,
  );
});

test('a merge is a rematch, and the merged id leads to the product that remains', async () => {
  await importMaster(service, 'id,title,code:CODES\nA,Amber Road,a\nB,Birch Lane,b');
  const feed = await codedFeed(service);
  await feed.load('a,2020-01-01,GB,1', 'b,2020-01-01,GB,2');
  await actOnGold(service, 'B', 'merge', { into: 'A' });
  expect(await feed.table('by=gold&filter=gold=B', 'masterId')).toEqual([['A', 3]]);
  const { items } = await service.get(`/v1/analytics/changes?gold=A&feed=${feed.name}`);
  expect(items.at(-1)).toMatchObject({ cause: 'rematch', amount: { views: 2 } });
});

test('a total leads down to the lines of its files, without those that were replaced', async () => {
  const feed = await codedFeed(service, 'day', { overlap: 'replace' });
  const old = await feed.load('t1,2026-03-01,GB,1', 't2,2026-03-01,GB,2', 't1,2026-03-02,GB,4', 't1,2026-03-01,,8');
  const restated = await feed.load('t1,2026-03-02,US,16.50');
  const path = `/v1/analytics/facts?feed=${feed.name}&filter=gold=T1&limit=2`;
  const page = await service.get(path);
  expect(page.items).toMatchObject([
    { batch: old.id, line: 2, filename: 'rows.csv', day: '2026-03-01', resolved: true, measures: { views: 1 } },
    { batch: old.id, line: 5, attributes: {}, measures: { views: 8 } },
  ]);
  expect(await service.get(`${path}&cursor=${page.next}`)).toMatchObject({
    items: [{ batch: restated.id, line: 2, attributes: { market: 'US' }, measures: { views: 16.5 } }],
    next: null,
  });
});

test('an answer names the expected feeds that are missing, and the delay holds their days back', async () => {
  const [before, yesterday] = [2, 1].map((days) => Temporal.Now.plainDateISO('UTC').subtract({ days }).toString());
  const [prompt, late] = [await codedFeed(service), await codedFeed(service, 'day', { due: { afterHours: 0 } })];
  await prompt.load(`t1,${before},GB,1`, `t1,${yesterday},GB,2`);
  await late.load(`t1,${before},GB,10`);
  const ask = () => service.get(`/v1/analytics?by=series&feed=${prompt.name},${late.name}`);
  expect(await ask()).toMatchObject({
    total: { views: 13 },
    missingFeeds: [{ feed: late.name, firstDay: yesterday, overdue: true }],
  });
  await service.ok('PATCH', '/v1/settings', { publicationDelayHours: 24 });
  expect(await ask()).toMatchObject({ items: [{ views: 11 }], heldDays: expect.arrayContaining([yesterday]) });
  {
    await using _ = await holding(service, 'lock table published_feed in exclusive mode');
    await service.post(`/v1/feeds/${late.name}/batches?wait=loaded`, `code,time,market,views\nt1,${yesterday},GB,20`);
    expect(await ask()).toMatchObject({ total: { views: 11 }, missingFeeds: [{ feed: late.name }] });
  }
  await service.idle();
  expect(await ask()).toMatchObject({ total: { views: 33 }, missingFeeds: [] });
  await service.ok('PATCH', '/v1/settings', { publicationDelayHours: null });
});

describe('getting totals out', () => {
  let name: string;
  beforeAll(async () => {
    const feed = await codedFeed(service);
    await feed.load('film,2026-03-01,GB,1234.5', 't1,2026-03-01,GB,2', 'nothing,2026-03-01,GB,1');
    name = feed.name;
  });

  test('the report prints items, unresolved and total', async () => {
    const { code, stdout } = await service.cli('report', '--feed', name, '--filter', 'market=GB');
    expect(code).toBe(0);
    expect(stdout).toContain('Unresolved (LOC below 95): 0.1% of views.');
    expect(stdout).toMatch(/FILM +=Paper Comets +1,234.5\nT1 +Tidewater +1 +1 +2\nunresolved +1\ntotal +1,237.5\n/);
  });

  test('CSV keeps keys and formulas as text', async () => {
    const text = await service.get(`/v1/analytics/download?feed=${name}&by=series&limit=1`);
    expect(text).toBe(
      `seriesKey,masterId,title,seriesId,views\nk${goldKeyOf('FILM')},FILM,'=Paper Comets,FILM,1234.5\n`,
    );
  });

  test('Parquet keeps types', async () => {
    const file = join(scratchFolder(), 'totals.parquet');
    await service.cli('report', '--feed', name, '--by', 'gold,day', '--out', file);
    expect(await readParquet(await readFile(file))).toMatchObject([
      { goldKey: goldKeyOf('FILM'), title: '=Paper Comets', day: new Date('2026-03-01'), views: '1234.5' },
      { masterId: 'T1', views: '2' },
    ]);
  });

  test('a download has every item, however many', async () => {
    const feed = await codedFeed(service);
    await feed.load(...Array.from({ length: 4500 }, (_, market) => `t1,2026-03-01,${market},1`));
    expect((await service.get(`/v1/analytics/download?feed=${feed.name}&by=market`)).split('\n')).toHaveLength(4502);
  });
});

test('many small batches, with other days between them, are all read and listed once', async () => {
  const attributes = { market: { column: 'market', core: false } };
  const feed = await codedFeed(service, 'day', { overlap: 'append', attributes });
  const numbers = Array.from({ length: 80 }, (_, index) => index + 1);
  for (const views of numbers) {
    const row = `t1,2026-03-0${1 + (views % 2)},${views > 76 ? 'US' : 'GB'},${views}`;
    await service.post(`/v1/feeds/${feed.name}/batches`, `code,time,market,views\n${row}`);
  }
  await service.idle();
  expect(await feed.table('by=market&from=2026-03-02', 'market')).toEqual([
    ['GB', 1444],
    ['US', 156],
  ]);
  const viewsOf = async (query: string) =>
    (await service.get(`/v1/analytics/facts?feed=${feed.name}&${query}`)).items.map(({ measures }) => measures.views);
  expect(await viewsOf('')).toEqual(numbers);
  expect(await viewsOf('filter=market=US&to=2026-03-02')).toEqual([78, 80]);
});
