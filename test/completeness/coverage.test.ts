import * as fc from 'fast-check';
import { csv, newFeed } from '../support/deliveries.ts';
import { queryAs } from '../support/reports.ts';
import { useService } from '../support/service.ts';

const service = useService({ TZ: 'Pacific/Auckland' });

const plus = (day: string, days: number) => Temporal.PlainDate.from(day).add({ days }).toString();
const rowsOn = (...days: string[]) => csv(...days.map((day) => `Harbour Lights,${day},GB,5`));
const statesOf = async (feed: string, from: string, to: string) =>
  (await service.get(`/v1/coverage?feed=${feed}&from=${from}&to=${to}`)).feeds[0].days.map(({ state }: any) => state);
const overdueOf = async (feed: string, to: string) =>
  (await service.get(`/v1/coverage/overdue?feed=${feed}&to=${to}`)).items;

// A zone in which it is now about noon, so that no test straddles the end of a day.
const hoursAhead = 12 - new Date().getUTCHours();
const zone = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
const today = Temporal.Now.plainDateISO(zone).toString();
const midnightOf = (day: string) => Temporal.PlainDate.from(day).toZonedDateTime(zone).epochMilliseconds;

beforeAll(() => service.sql('update warehouse set time_zone = $1', [zone]));

test('the grid tells loaded, late, missing and not yet due apart', async () => {
  const feed = await newFeed(service, { due: { afterHours: 30 }, overlap: 'replace' });
  await service.sql("update feed set created_at = now() - interval '3 days' where id = $1", [feed.id]);
  await feed.load(rowsOn(plus(today, -6), plus(today, -3), plus(today, -1)));
  expect(await statesOf(feed.name, plus(today, -7), plus(today, 1))).toEqual([
    'not-expected',
    'loaded',
    'missing',
    'missing',
    'late',
    'missing',
    'loaded',
    'not-due',
  ]);
  expect((await overdueOf(feed.name, today))[0]).toEqual({
    feed: feed.name,
    firstDay: plus(today, -5),
    lastDay: plus(today, -4),
    dueAt: new Date(midnightOf(plus(today, -4)) + 30 * 3_600_000).toISOString(),
    overdue: true,
    partial: false,
  });
  expect((await service.cli('coverage', feed.name, '--from', plus(today, -7))).stdout).toContain('_#!!L!#.');
});

test('the missing days are those that no counted batch holds, whatever is loaded and withdrawn', async () => {
  const batch = fc.record({
    days: fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 5 }),
    isWithdrawn: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(batch, { maxLength: 4 }), async (batches) => {
    const feed = await newFeed(service, { due: { afterHours: 1, since: '2025-03-01' }, overlap: 'replace' });
    const dayOf = (offset: number) => plus('2025-03-01', offset);
    for (const [views, { days, isWithdrawn }] of batches.entries()) {
      const { id } = await feed.load(csv(...days.map((day) => `Harbour Lights,${dayOf(day)},GB,${views}`)));
      if (isWithdrawn) await service.post(`/v1/batches/${id}/withdraw?wait=true`);
    }
    const counted = batches.flatMap(({ days, isWithdrawn }) => (isWithdrawn ? [] : days));
    const expected = Array.from({ length: 12 }, (_, day) => (counted.includes(day) ? 'loaded' : 'missing'));
    expect(await statesOf(feed.name, dayOf(0), dayOf(12))).toEqual(expected);
    const runs = await overdueOf(feed.name, dayOf(12));
    const isListed = (day: string) => runs.some(({ firstDay, lastDay }: any) => firstDay <= day && day <= lastDay);
    expect(expected.map((_, day) => (isListed(dayOf(day)) ? 'missing' : 'loaded'))).toEqual(expected);
  });
  await fc.assert(property, { seed: 3, numRuns: 8 });
});

test('weeks and months are due after their own ends', async () => {
  const weekly = await newFeed(service, { time: { column: 'date', grain: 'week' }, due: { afterHours: 0 } });
  await weekly.load(rowsOn(plus(today, -17)));
  const [week, ...others] = (await service.get(`/v1/coverage/overdue?feed=${weekly.name}`)).items;
  expect([week.firstDay, week.lastDay, others]).toEqual([plus(today, -10), plus(today, -4), []]);

  const monthly = await newFeed(service, { time: { column: 'date', grain: 'month' }, due: { afterHours: 48 } });
  await monthly.load(rowsOn('2024-01-01', '2024-03-01'));
  expect(await overdueOf(monthly.name, '2024-04-01')).toMatchObject([
    { firstDay: '2024-02-01', lastDay: '2024-02-29', dueAt: new Date(midnightOf('2024-03-03')).toISOString() },
  ]);
});

test('a day that lacks a market, or its last hours, is only partly in', async () => {
  const markets = await newFeed(service, { sliceBy: ['market'], due: { afterHours: 1 } });
  await markets.load(rowsOn('2025-03-01', '2025-03-02', '2025-03-03'));
  await markets.load(csv('Harbour Lights,2025-03-01,IE,1'));
  expect(await statesOf(markets.name, '2025-03-01', '2025-03-05')).toEqual(['loaded', 'partial', 'partial', 'missing']);
  expect(await statesOf(markets.name, '2025-03-03', '2025-03-04')).toEqual(['partial']);
  expect(await overdueOf(markets.name, '2025-03-04')).toMatchObject([{ firstDay: '2025-03-02', partial: true }]);

  const hourly = await newFeed(service, { time: { column: 'date', grain: 'hour' }, due: { afterHours: 1 } });
  await hourly.load(rowsOn('2025-03-01 20:00', '2025-03-02 09:00'));
  expect(await statesOf(hourly.name, '2025-03-01', '2025-03-03')).toEqual(['loaded', 'partial']);
  await hourly.load(rowsOn('2025-03-02 23:00'));
  expect(await statesOf(hourly.name, '2025-03-02', '2025-03-03')).toEqual(['loaded']);
});

test('a loader’s key sees only its own feeds, and bad ranges are refused', async () => {
  const { name } = await newFeed(service);
  const loader = await service.as('loader', { feeds: [name] });
  expect((await loader.get('/v1/coverage')).feeds.map(({ feed }: any) => feed)).toEqual([name]);
  expect((await loader.get('/v1/coverage/overdue')).items).toEqual([]);
  expect((await service.request('GET', '/v1/coverage?feed=nothing')).status).toBe(404);
  expect((await service.request('GET', '/v1/coverage?from=2020-01-01&to=2026-01-01')).body.detail).toContain(
    '366 days',
  );
});

describe('the publication delay', () => {
  const warehouse = useService();

  test('holds a day back in the API and the views, until its feeds are in or its deadline passes', async () => {
    await warehouse.sql('update warehouse set time_zone = $1, publication_delay_hours = 48', [zone]);
    const days = [-3, -2, -1].map((offset) => plus(today, offset));
    const due = { afterHours: 6, since: days[0] };
    const [prompt, slow] = [await newFeed(warehouse, { due }), await newFeed(warehouse, { due, authority: 'BOXES' })];
    await newFeed(warehouse, {
      authority: 'CHART',
      time: { column: 'date', grain: 'week' },
      due: { afterHours: 0, since: days[1] },
    });
    const { url } = await warehouse.get('/v1/bi-login');
    const expectPublished = async (expected: unknown[]) => {
      await warehouse.idle();
      const { items } = await warehouse.get(`/v1/analytics?measures=views&by=day&minLoc=0&feed=${prompt.name}`);
      const inView = async (view: string) =>
        (await queryAs(url, `select distinct day from ${view} order by 1`)).map(({ day }) => day);
      expect(items.map(({ day }: any) => day).toSorted()).toEqual(expected);
      expect(await inView('totals')).toEqual(expected);
      expect(await inView(`facts."${prompt.name}"`)).toEqual(expected);
    };

    await prompt.load(rowsOn(...days));
    await expectPublished([days[0]]);
    await slow.load(rowsOn(days[2]!));
    await expectPublished([days[0], days[2]]);
    expect((await warehouse.get('/v1/coverage')).heldDays).toEqual([days[1], today]);
    await warehouse.sql('update warehouse set publication_delay_hours = null');
    await expectPublished(days);
  });
});
