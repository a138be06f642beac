import { actOnGold, importMaster } from '../support/master.ts';
import { useService } from '../support/service.ts';
import { CODED_CATALOGUE, codedFeed } from '../support/totals.ts';

const service = useService();
let daily: Awaited<ReturnType<typeof codedFeed>>;

beforeAll(async () => {
  expect(await service.get('/v1/analytics')).toMatchObject({ items: [], next: null, total: {}, builtAt: null });
  await importMaster(service, CODED_CATALOGUE);
  daily = await codedFeed(service);
  await daily.load(
    't1,2026-03-01,GB,100',
    't1,2026-03-04,US,20',
    't1,2026-03-30,GB,3',
    't2,2026-03-07,GB,40',
    't2,2026-04-20,,5',
    'film,2026-03-01,US,60',
    'unknown,2026-03-01,GB,7',
  );
});

test('items and unresolved add up to the total, which covers more than the page', async () => {
  expect(await daily.ask('by=gold&limit=2')).toMatchObject({
    items: [
      { masterId: 'T1', title: 'Tidewater', season: '1', episode: '1', views: 123 },
      { masterId: 'FILM', views: 60 },
    ],
    total: { views: 235 },
    unresolved: { views: 7 },
    unresolvedShare: { views: 7 / 235 },
    creditedBy: 'gold',
    feeds: [{ feed: daily.name, total: { views: 235 }, unresolved: { views: 7 } }],
    builtAt: expect.any(String),
  });
});

test('items that are not about products hold every row, and say how much is unresolved', async () => {
  expect((await daily.ask('by=month')).items).toEqual([
    { month: '2026-03-01', monthLabel: '2026-03', views: 230, unresolved: { views: 7 } },
    { month: '2026-04-01', monthLabel: '2026-04', views: 5, unresolved: { views: 0 } },
  ]);
  expect(await daily.table('by=product&sort=views&limit=1', 'masterId', 'status')).toEqual([[null, 'unmatched', 7]]);
});

test('minLoc=0 lists an unmatched row as itself, and no other minLoc does', async () => {
  expect(await daily.table('by=gold&minLoc=0&sort=views&limit=1', 'masterId')).toEqual([[null, 7]]);
  expect(await daily.ask('by=gold&minLoc=1')).toMatchObject({ unresolved: { views: 7 }, minLoc: 50 });
});

test.each([
  ['by=series', 'masterId', { TIDE: 168, FILM: 60 }],
  ['by=season&filter=series=TIDE', 'season', { 1: 123, 2: 45 }],
  ['by=genre', 'genre', { Drama: 168, 'Comedy, light': 60 }],
  ['by=master.genre&filter=genre=Comedy, light', 'master.genre', { 'Comedy, light': 60 }],
  ['by=kind', 'kind', { episode: 168, movie: 60 }],
  ['by=timeShift', 'timeShift', { before: 40, 0: 100, '1-3': 20, '8-35': 3, '36+': 5, null: 60 }],
  ['by=week&to=2026-03-09', 'weekLabel', { '2026-W09': 167, '2026-W10': 60 }],
  ['by=quarter', 'quarterLabel', { '2026-Q1': 230, '2026-Q2': 5 }],
  ['by=year', 'year', { '2026-01-01': 235 }],
  ['by=month&calendar=broadcast', 'month', { '2026-02-23': 227, '2026-03-30': 8 }],
  ['by=year&calendar=broadcast', 'yearLabel', { 2026: 235 }],
  ['by=weekday&filter=gold=T1', 'weekday', { 7: 100, 3: 20, 1: 3 }],
  ['by=market&filter=market=US&filter=market=', 'market', { US: 80, null: 5 }],
  ['by=market&filter=market!=GB&filter=gold!=FILM', 'market', { US: 20, null: 5 }],
  ['by=day&from=2026-03-04&to=2026-03-30', 'day', { '2026-03-04': 20, '2026-03-07': 40 }],
])('%s', async (query, field, expected) => {
  expect(Object.fromEntries(await daily.table(query, field))).toEqual(expected);
});

test.each([
  ['by=day,market', ['feed_day']],
  ['by=series&from=2026-03-01&to=2026-04-01', ['series_month']],
  ['by=series&from=2026-02-20', ['series_day', 'series_month']],
  ['by=gold', ['gold_month_all']],
  ['by=series,market', ['gold_month']],
  ['by=gold,day', ['product_day']],
  ['by=batch', ['core']],
])('%s is read from %j', async (query, rungs) => {
  expect((await daily.ask(query)).feeds[0].rungs).toEqual(rungs);
});

test('a version counts under its work', async () => {
  const feed = await codedFeed(service);
  await feed.load('film,2026-03-01,GB,10', 'clip,2026-03-01,GB,1');
  expect(await feed.table('by=work', 'work')).toEqual([['FILM', 11]]);
});

test('a version of a version, or of a merged work, counts under the original', async () => {
  const rows = ['WORK,,w', 'TWIN,,tw', 'DUB,WORK,d', 'DUB-CLIP,DUB,dc', 'TWIN-CLIP,TWIN,tc'];
  await importMaster(
    service,
    ['id,version_of,code:CODES,title', ...rows.map((row, index) => `${row},Reel ${index}`)].join('\n'),
  );
  const feed = await codedFeed(service);
  await feed.load(...['w', 'tw', 'd', 'dc', 'tc'].map((code, index) => `${code},2026-03-01,GB,${2 ** index}`));
  await actOnGold(service, 'TWIN', 'merge', { into: 'WORK' });
  expect(await feed.table('by=work', 'work')).toEqual([['WORK', 31]]);
  expect(await feed.table('by=work&filter=work=WORK', 'work')).toEqual([['WORK', 31]]);
});

test('decimals stay exact, and a missing value is not a zero', async () => {
  const feed = await codedFeed(service);
  await feed.load('t1,2026-03-01,GB,9007199254740993.1', 't1,2026-03-02,GB,0.20', 't2,2026-03-01,GB,');
  const { text, body } = await service.request('GET', `/v1/analytics?by=gold&feed=${feed.name}`);
  expect(text).toContain('"total":{"views":9007199254740993.3}');
  expect(body.items[1]).toMatchObject({ masterId: 'T2', views: null, missing: { views: 1 } });
  expect(body.missing).toEqual({ views: 1 });
  expect((await feed.ask('from=2030-01-01')).total).toEqual({ views: 0 });
});

test('a period is never split: what lies across a bound straddles', async () => {
  const feed = await codedFeed(service, 'week');
  await feed.load('t1,2026-03-23,GB,10', 't1,2026-03-30,GB,20', 't1,2026-04-06,GB,40');
  expect(await feed.ask('by=month')).toMatchObject({ total: { views: 50 }, straddling: { views: 20 } });
  expect(await feed.table('by=month&calendar=broadcast', 'monthLabel')).toEqual([
    ['2026-03', 10],
    ['2026-04', 60],
  ]);
  expect(await feed.ask('by=day')).toMatchObject({ items: [], straddling: { views: 70 } });
  expect(await feed.ask('by=period&from=2026-03-24&to=2026-04-06')).toMatchObject({
    items: [{ period: '2026-03-30/2026-04-05', firstDay: '2026-03-30', lastDay: '2026-04-05', views: 20 }],
    straddling: { views: 10 },
  });
  expect(await daily.ask('by=hour')).toMatchObject({ items: [], straddling: { views: 235 } });
});

test('parts of a day come from the quarter-hour rung, and attributes outside the core from the facts', async () => {
  const attributes = { market: { column: 'market' }, device: { column: 'other', core: false } };
  const feed = await codedFeed(service, 'event', { quarterHours: true, attributes });
  await feed.load(
    't1,2026-03-01T20:14:59Z,GB,1,tv',
    't1,2026-03-01T20:15:00Z,GB,2,tv',
    't1,2026-03-01T21:00:00Z,GB,4,web',
  );
  expect(await feed.ask('by=quarter-hour&limit=1')).toMatchObject({
    items: [{ quarterHour: '2026-03-01T20:00:00.000Z', views: 1 }],
    feeds: [{ rungs: ['quarter_hour'] }],
  });
  expect(await feed.table('by=hour,device', 'hour', 'device')).toEqual([
    ['2026-03-01T20:00:00.000Z', 'tv', 3],
    ['2026-03-01T21:00:00.000Z', 'web', 4],
  ]);
});

test('a feed with no product is never unresolved, and its names may be those of built-ins', async () => {
  const feed = await codedFeed(service, 'day', {
    product: undefined,
    measures: { constructor: { column: 'views' } },
    attributes: { status: { column: 'market' } },
  });
  await feed.load('x,2026-03-01,open,5');
  expect(await feed.ask('by=product,status,gold')).toMatchObject({
    items: [{ masterId: null, status: 'open', constructor: 5 }],
    unresolved: { constructor: 0 },
  });
});

test('two feeds of one audience are not added over the same days', async () => {
  const [chart, report] = [
    await codedFeed(service, 'day', { audience: 'streamer' }),
    await codedFeed(service, 'month', { audience: 'streamer' }),
  ];
  await chart.load('t1,2026-03-05,GB,1', 't1,2026-04-05,GB,2');
  await report.load('t1,2026-03-01,GB,30');
  const ask = (query: string) => service.request('GET', `/v1/analytics?feed=${chart.name},${report.name}&${query}`);
  expect(await ask('by=gold')).toMatchObject({ status: 409, body: { code: 'audience-clash' } });
  expect((await ask('by=gold&from=2026-04-01')).body.total).toEqual({ views: 2 });
  expect((await ask('by=feed')).body).toMatchObject({
    items: [{ views: 30 }, { views: 3 }],
    sharedAudiences: [{ audience: 'streamer', firstDay: '2026-03-05' }],
  });
});

test('feeds of one audience that stand apart have no total of the measures that they share', async () => {
  const measures = { views: { column: 'views' }, minutes: { column: 'other' } };
  const chart = await codedFeed(service, 'day', { audience: 'cable', measures });
  const report = await codedFeed(service, 'day', { audience: 'cable' });
  await chart.load('t1,2026-03-05,GB,1,60', 'unknown,2026-03-05,GB,3,20');
  await report.load('t1,2026-03-05,GB,30');
  const feeds = `${chart.name},${report.name}`;
  const answer = await service.get(`/v1/analytics?feed=${feeds}&by=feed`);
  expect(answer).toMatchObject({
    total: { views: null, minutes: 80 },
    unresolved: { views: null, minutes: 20 },
    unresolvedShare: { views: null, minutes: 0.25 },
    sharedAudiences: [{ measures: ['views'] }],
  });
  expect(answer.feeds.find(({ feed }) => feed === chart.name)).toMatchObject({
    total: { views: 4 },
    unresolvedShare: { views: 0.75 },
  });
  expect((await service.cli('report', '--feed', feeds, '--by', 'feed')).stdout).toMatch(
    /\ntotal\D+80\n[^]*so there is no total of views/,
  );
});

test('a change is not explained from a moment when an audience counted twice', async () => {
  const [chart, report] = [
    await codedFeed(service, 'day', { audience: 'radio' }),
    await codedFeed(service, 'day', { audience: 'radio' }),
  ];
  await chart.load('t1,2026-03-05,GB,1');
  const { id } = await report.load('t1,2026-03-05,GB,30');
  const since = new Date().toISOString();
  await service.post(`/v1/batches/${id}/withdraw?wait=true`);
  const path = `/v1/analytics/changes?gold=T1&feed=${chart.name},${report.name}`;
  expect((await service.request('GET', `${path}&since=${since}`)).body).toMatchObject({ code: 'audience-clash' });
  expect((await service.get(path)).after).toEqual({ views: 1 });
});

test('paging neither repeats nor skips an item, and stops when it would', async () => {
  const feed = await codedFeed(service, 'day', { overlap: 'append' });
  await feed.load(...Array.from('ABCDE', (market) => `t1,2026-03-01,${market},10`));
  const page = (cursor: string) =>
    service.request('GET', `/v1/analytics?feed=${feed.name}&by=market&limit=2&cursor=${cursor}`);
  const first = await feed.ask('by=market&limit=2');
  await feed.load('t1,2026-03-01,A,1', 't1,2026-03-01,F,1');
  const second = (await page(first.next)).body;
  const third = (await page(second.next)).body;
  expect([first, second, third].flatMap(({ items }) => items.map(({ market }) => market)).join('')).toBe('ABCDEF');
  expect(third.next).toBeNull();
  await feed.load('t1,2026-03-01,E,50');
  expect(await page(first.next)).toMatchObject({ status: 409, body: { code: 'stale-cursor' } });
});

test.each([
  ['measures=view', 400, 'There is no measure "view"'],
  ['by=markt', 400, 'There is no dimension "markt"'],
  ['by=gold&sort=-price', 400, 'cannot be sorted by "-price"'],
  ['filter=market', 400, 'must be like market=US'],
  ['filter=gold=T9', 404, 'no product with the master id or key "T9"'],
  ['filter=day=soon', 400, 'soon'],
  ['from=2026-03-02&to=2026-03-02', 400, 'the day after the last'],
  ['feed=nothing', 404, 'no feed "nothing"'],
  ['cursor=WyJ4Il0', 400, 'x'],
  ['cursor=Wy05OTld', 400, 'negative'],
])('%s is refused with its cause', async (query, status, detail) => {
  expect(await service.request('GET', `/v1/analytics?feed=${daily.name}&${query}`)).toMatchObject({
    status,
    body: { detail: expect.stringContaining(detail) },
  });
});

test('every dimension on offer can be asked for', async () => {
  const analyst = await service.as('analyst');
  const { measures, dimensions, feeds } = await analyst.get('/v1/analytics/fields');
  expect(measures).toContainEqual({ name: 'views', aggregate: 'sum', feeds: expect.arrayContaining([daily.name]) });
  expect(feeds[0]).toMatchObject({ name: daily.name, firstDay: '2026-03-01', lastDay: '2026-04-20' });
  expect(dimensions.map(({ name }) => name)).toEqual(expect.arrayContaining(['gold', 'market', 'master.genre']));
  for (const { name, fields } of dimensions) {
    const { items } = await analyst.get(`/v1/analytics?by=${[...new Set([name, 'feed'])].join()}`);
    expect(Object.keys(items[0])).toEqual(expect.arrayContaining(fields));
  }
});
