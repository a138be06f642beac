import { poll } from '../../src/platform/poll.ts';
import { importMaster } from '../support/master.ts';
import { useService } from '../support/service.ts';
import { CODED_CATALOGUE, codedFeed, holding } from '../support/totals.ts';

const service = useService();
beforeAll(() => importMaster(service, CODED_CATALOGUE));

const tableOf = async (rung: string, { name }: { name: string }) =>
  `rungs.${rung}_${(await service.sql('select id from feed where name = $1', [name]))[0].id}`;

const rebuildIsBlocked = () =>
  poll(
    async () =>
      (
        await service.sql(
          `select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`,
        )
      ).length,
  );

async function breaches(): Promise<string[]> {
  const { checks } = JSON.parse((await service.cli('verify', '--json')).stdout);
  return checks.flatMap((check) => check.breaches);
}

test('a batch ends up published, also when it names nothing new', async () => {
  const feed = await codedFeed(service);
  expect((await feed.load('t1,2026-03-01,GB,1')).status).toBe('published');
  expect((await feed.load('t1,2026-03-02,GB,1')).status).toBe('published');
});

test('a replacement and a decision rewrite only the rows concerned', async () => {
  const feed = await codedFeed(service, 'day', { overlap: 'replace' });
  await feed.load('t1,2020-01-01,GB,1', 't1,2020-02-01,GB,2', 'film,2020-01-01,GB,4', 'odd,2020-03-01,GB,8');
  const table = await tableOf('gold_month', feed);
  const versions = async () =>
    (await service.sql(`select xmin::text || ctid as version from ${table}`)).map((row) => row.version);
  const before = await versions();
  await feed.load('t1,2020-02-01,GB,3');
  const [[odd]] = await feed.table('by=product', 'key');
  await service.post(`/v1/products/${odd}/decisions?wait=true`, { action: 'confirm', masterId: 'T2' });
  expect((await versions()).filter((version) => before.includes(version))).toHaveLength(2);
  expect(Object.fromEntries(await feed.table('by=gold', 'masterId'))).toEqual({ T1: 4, T2: 8, FILM: 4 });
});

test('a full rebuild blocks no reader, and loses no change that is made while it runs', async () => {
  const feed = await codedFeed(service, 'day', { overlap: 'replace' });
  await feed.load('t1,2026-03-01,GB,1', 't2,2026-03-01,GB,2');
  {
    // Stops the rebuild after it has emptied and refilled the rungs, just before it commits.
    await using _ = await holding(service, 'lock table rebuild_run in share mode');
    await service.post('/v1/aggregates/rebuild?full=true');
    await rebuildIsBlocked();
    await service.post(`/v1/feeds/${feed.name}/batches?wait=loaded`, 'code,time,market,views\nt1,2026-03-01,GB,10');
    for (const by of ['gold', 'day', 'batch']) expect((await feed.ask(`by=${by}`)).total).toEqual({ views: 3 });
    expect(await breaches()).toEqual([]);
  }
  await service.idle();
  expect(await feed.table('by=gold', 'masterId')).toEqual([['T1', 10]]);
  const { items } = await service.get('/v1/aggregates/runs?limit=2');
  expect(items).toMatchObject([{ kind: 'incremental', slices: 2 }, { kind: 'full' }]);
});

test('a rebuild that is killed leaves the old totals, and the next start finishes it', async () => {
  const feed = await codedFeed(service);
  await feed.load('t1,2026-03-01,GB,1');
  {
    await using _ = await holding(service, 'lock table rebuild_run in share mode');
    await service.post(`/v1/feeds/${feed.name}/batches?wait=loaded`, 'code,time,market,views\nt1,2026-03-02,GB,10');
    await rebuildIsBlocked();
    await service.stop('SIGKILL');
  }
  await service.start();
  await service.idle();
  expect(await feed.table('by=gold', 'masterId')).toEqual([['T1', 11]]);
});

test('a new measure and attribute reach the rungs without holding up a reader', async () => {
  const feed = await codedFeed(service, 'day', { attributes: {}, overlap: 'append' });
  const first = await feed.load('t1,2026-03-01,GB,1');
  {
    await using _ = await holding(service, `select from ${await tableOf('product_day', feed)}`);
    const measures = { views: { column: 'views' }, likes: { column: 'other' } };
    await feed.redefine({ measures, attributes: { market: { column: 'market' } } });
    expect((await feed.ask('by=gold,market')).items).toMatchObject([{ market: null, views: 1, likes: null }]);
  }
  await feed.load('t1,2026-03-01,,2,5', 't1,2026-03-01,GB,4,');
  expect((await feed.ask('by=market')).items).toMatchObject([
    { market: 'GB', views: 4, likes: null },
    { market: null, views: 3, likes: 5, missing: { likes: 1 } },
  ]);
  await service.post(`/v1/batches/${first.id}/withdraw?wait=true`);
  expect(await feed.ask('by=gold')).toMatchObject({ total: { views: 6, likes: 5 }, missing: { likes: 1 } });
});

test('a rung that a feed loses and later needs again is filled from what it has by then', async () => {
  const feed = await codedFeed(service);
  await service.idle();
  await feed.redefine({ attributes: {} });
  await feed.load('t1,2026-03-01,GB,1');
  await feed.redefine({});
  await feed.load('t1,2026-03-02,GB,2');
  expect(await feed.ask('by=gold')).toMatchObject({ items: [{ views: 3 }], feeds: [{ rungs: ['gold_month_all'] }] });
});

test('a feed with no facts can change in any way', async () => {
  const feed = await codedFeed(service);
  await service.idle();
  await feed.redefine({
    time: { column: 'time', grain: 'week' },
    measures: { price: { column: 'views', aggregate: 'last' } },
  });
  await feed.load('t1,2026-03-09,GB,5', 't1,2026-03-02,GB,9');
  expect((await feed.ask('by=series')).items).toMatchObject([{ price: 5 }]);
});

describe('settings', () => {
  test('a new zone or day start moves events to other days, and leaves plain dates and the facts alone', async () => {
    const [events, dates] = [await codedFeed(service, 'event'), await codedFeed(service)];
    const { id } = await events.load('t1,2026-04-01T09:59:59Z,GB,1', 't1,2026-04-01T10:00:00Z,GB,2');
    await dates.load('t1,2026-04-01,GB,4');
    const facts = async () => service.sql(`select xmin, * from ${await tableOf('facts', events)}`);
    const before = await facts();
    const { stdout } = await service.cli('settings', '--time-zone', 'america/new_york', '--day-start', '06:00');
    expect(stdout).toMatch(/time zone +America\/New_York\nday start +06:00/);
    expect(Object.fromEntries(await events.table('by=series,month', 'month'))).toEqual({
      '2026-03-01': 1,
      '2026-04-01': 2,
    });
    expect(await dates.table('by=day', 'day')).toEqual([['2026-04-01', 4]]);
    expect(await facts()).toEqual(before);
    expect(await service.get(`/v1/batches/${id}`)).toMatchObject({ firstDay: '2026-03-31', lastDay: '2026-04-01' });
    expect(await breaches()).toEqual([]);
  });

  test('the accept threshold is the default minLoc', async () => {
    await service.ok('PATCH', '/v1/settings?wait=true', { acceptThreshold: 80 });
    expect(await service.get('/v1/analytics?measures=views')).toMatchObject({ minLoc: 80 });
  });

  test.each([
    { timeZone: 'CET' },
    { timeZone: '+05:00' },
    { timeZone: null },
    { dayStartHour: 24 },
    { acceptThreshold: 10 },
  ])('%j is refused', async (change) => {
    expect((await service.request('PATCH', '/v1/settings', change)).status).toBe(400);
  });
});

test('verify finds rungs that were tampered with, and a full rebuild mends them', async () => {
  const feed = await codedFeed(service);
  const { id } = await feed.load('t1,2026-03-01,GB,1', 't1,2026-03-02,GB,2');
  await service.sql(`update ${await tableOf('series_month', feed)} set m1 = m1 + 0.01`);
  expect(await breaches()).toEqual([`The series_month rung of ${feed.name} differs on 2026-03-01.`]);
  await service.sql(`delete from published_slice where batch_id = ${id}; update published_product set loc = 1`);
  expect(await breaches()).toEqual(
    expect.arrayContaining([
      `The totals do not show what is visible of batch ${id}.`,
      expect.stringContaining('to a match that it no longer has'),
    ]),
  );
  expect((await service.cli('rebuild', '--full')).stdout).toContain('The last run was full');
  expect(await breaches()).toEqual([]);
});
