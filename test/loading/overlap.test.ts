import { csv, newFeed } from '../support/deliveries.ts';
import { useService } from '../support/service.ts';

const service = useService();
const act = (action: string, id: number) => service.request('POST', `/v1/batches/${id}/${action}?wait=loaded`);
const batch = (id: number) => service.get(`/v1/batches/${id}`);

const FIRST = csv('Harbour Lights,2026-03-01,GB,1', 'Harbour Lights,2026-03-02,GB,10');
const SECOND = csv('Harbour Lights,2026-03-02,GB,100', 'Night Ferry,2026-03-03,GB,1000');

describe('reject', () => {
  test('refuses a loaded period, and takes the file once the rule is changed', async () => {
    const feed = await newFeed(service);
    const first = await feed.load(FIRST);
    expect(first).toMatchObject({ rows: 2, totals: { views: 11 }, firstDay: '2026-03-01', lastDay: '2026-03-02' });
    const { body } = await feed.send(SECOND);
    expect(body).toMatchObject({ status: 409, code: 'overlap', otherBatch: first.id });
    expect(body.detail).toMatch(/2026-03-02.*replace.*skip.*append/);
    expect(await batch(body.batch)).toMatchObject({ status: 'rejected', code: 'overlap' });
    expect(await feed.total()).toBe(11);

    await feed.define({ overlap: 'replace' });
    expect((await act('retry', body.batch)).body).toMatchObject({ rows: 2, feedVersion: 2, reason: null });
    expect(await feed.total()).toBe(1101);
  });

  test('refuses to restore a batch whose period was loaded meanwhile', async () => {
    const feed = await newFeed(service);
    const first = await feed.load(FIRST);
    await act('withdraw', first.id);
    const second = await feed.load(SECOND);
    expect((await act('restore', first.id)).body).toMatchObject({ code: 'overlap', otherBatch: second.id });
    expect((await batch(first.id)).status).toBe('withdrawn');
    expect(await feed.total()).toBe(1100);
  });

  test('takes a second market once sliceBy names it', async () => {
    const feed = await newFeed(service);
    await feed.load(FIRST);
    const german = FIRST.replaceAll('GB', 'DE');
    expect((await feed.send(german)).body.code).toBe('overlap');
    expect((await feed.define({ sliceBy: ['market'] })).status).toBe(200);
    await feed.load(german);
    expect((await feed.send(SECOND)).body.code).toBe('overlap');
    expect(await feed.total()).toBe(22);
  });

  test('cannot split loaded periods that hold several markets', async () => {
    const feed = await newFeed(service);
    await feed.load(csv('A,2026-03-01,GB,1', 'A,2026-03-01,DE,1'));
    expect((await feed.define({ sliceBy: ['market'] })).body).toMatchObject({ status: 409, code: 'feed-has-data' });
  });
});

test('replace supersedes only the periods that it brings, until it is withdrawn', async () => {
  const feed = await newFeed(service, { overlap: 'replace' });
  const first = await feed.load(FIRST);
  await feed.load(SECOND);
  expect(await batch(first.id)).toMatchObject({ rows: 2, countedRows: 1 });
  const third = await feed.load(csv('Harbour Lights,2026-03-01,GB,5'));
  expect((await batch(first.id)).status).toBe('superseded');
  expect(await feed.total()).toBe(1105);
  await act('withdraw', third.id);
  expect((await batch(first.id)).status).not.toBe('superseded');
  expect(await feed.total()).toBe(1101);
  // It is no longer wholly counted, so it is no duplicate.
  await feed.load(FIRST);
  expect(await feed.total()).toBe(1011);
});

test('skip counts new periods, and flags old ones that differ', async () => {
  const feed = await newFeed(service, { overlap: 'skip' });
  const first = await feed.load(FIRST);
  const longer = await feed.load(FIRST.replace(',10', ',10.0') + 'Night Ferry,2026-03-03,GB,7\n');
  expect(longer).toMatchObject({ rows: 1, skippedRows: 2, fileRows: 3, totals: { views: 7 }, flags: [] });
  const { flags } = await feed.load(csv('Harbour Lights,2026-03-01,GB,1', 'Harbour Lights,2026-03-02,GB,11'));
  expect(flags).toEqual([{ code: 'history-differs', message: expect.stringMatching(/: 2026-03-02\.$/) }]);
  await act('withdraw', first.id);
  expect(await feed.total()).toBe(18);
});

test.each(['replace', 'skip'])('%s never splits a period', async (overlap) => {
  const time = { grain: 'period' };
  const feed = await newFeed(service, { overlap, time });
  await feed.load(csv('A,,GB,1'), 'firstDay=2026-01-01&lastDay=2026-06-30');
  const { body } = await feed.send(csv('A,,GB,2'), 'firstDay=2026-04-01&lastDay=2026-09-30');
  expect(body).toMatchObject({ code: 'overlap', detail: expect.stringContaining('never split') });
  expect(await feed.total()).toBe(1);
});

test('a delivery’s days are replaced even where it has no rows, and it may have none outside them', async () => {
  const feed = await newFeed(service, { overlap: 'replace' });
  await feed.load(FIRST);
  const days = 'firstDay=2026-03-01&lastDay=2026-03-02';
  expect((await feed.send(SECOND, days)).body).toMatchObject({ status: 422, code: 'outside-window' });
  await feed.load(csv('Harbour Lights,2026-03-01,GB,5'), days);
  expect(await feed.total()).toBe(5);
});

describe('append', () => {
  test('takes the same rows in another order or format for a duplicate, unless their ids differ', async () => {
    const feed = await newFeed(service, { overlap: 'append' });
    await feed.load(FIRST, 'senderId=one');
    const lines = [
      '{"show":"Harbour Lights","date":"2026-03-02","market":"GB","views":10}',
      '{"show":"Harbour Lights","date":"2026-03-01","market":"GB","views":1}',
    ].join('\n');
    expect((await feed.send(lines)).body).toMatchObject({ status: 409, code: 'duplicate' });
    await feed.load(lines, 'senderId=two');
    await feed.load(FIRST, 'senderId=three');
    await feed.load(SECOND);
    expect(await feed.total()).toBe(1133);
  });

  test('does not restore a batch that was sent again', async () => {
    const feed = await newFeed(service, { overlap: 'append' });
    const first = await feed.load(FIRST);
    await act('withdraw', first.id);
    await feed.load(FIRST);
    expect((await act('restore', first.id)).body.code).toBe('duplicate');
    expect(await feed.total()).toBe(11);
  });

  test('counts each rowId once, whichever batches are withdrawn', async () => {
    const feed = await newFeed(service, { overlap: 'append', rowId: 'show' });
    const first = await feed.load(csv('a,2026-03-01,GB,1', 'b,2026-03-01,GB,10', 'a,2026-03-01,GB,1'));
    expect(first).toMatchObject({ rows: 2, skippedRows: 1 });
    expect(await feed.load(csv('b,2026-03-02,GB,10', 'c,2026-03-01,GB,100'))).toMatchObject({ rows: 1 });
    expect(await feed.total()).toBe(111);
    await act('withdraw', first.id);
    expect(await feed.total()).toBe(110);
    await act('restore', first.id);
    expect(await feed.total()).toBe(111);
  });
});

describe('events', () => {
  const time = { column: 'date', grain: 'event' };
  const at = (clock: string, views: number) => `A,2026-03-01T${clock}:00Z,GB,${views}`;
  const hour = (start: number) => `windowStart=2026-03-01T${start}:00:00Z&windowEnd=2026-03-01T${start + 1}:00:00Z`;

  test('under reject overlap by the time range of their batch', async () => {
    const feed = await newFeed(service, { time });
    await feed.load(csv(at('10:00', 1), at('10:59', 1)));
    await feed.load(csv(at('11:00', 10)));
    expect((await feed.send(csv(at('10:30', 100)))).body.code).toBe('overlap');
    expect(await feed.total()).toBe(12);
  });

  test('are replaced by whole days, or by the window of the delivery', async () => {
    const feed = await newFeed(service, { time, overlap: 'replace' });
    await feed.load(csv(at('10:10', 1)), hour(10));
    await feed.load(csv(at('11:10', 10)), hour(11));
    await feed.load(csv(at('10:50', 100)), hour(10));
    expect(await feed.total()).toBe(110);
    await feed.load(csv(at('03:00', 1000)));
    expect(await feed.total()).toBe(1000);
  });
});
