import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hashKey, naturalKey } from '../../src/keys/natural-key.ts';
import { csv, DAILY, newFeed } from '../support/deliveries.ts';
import { useService } from '../support/service.ts';

const service = useService();
const FILE = csv('Harbour Lights,2026-03-01,GB,1.25', 'Night Ferry,2026-03-02,GB,10');
const storedFiles = () => readdirSync(join(service.env.GOLDKEY_DATA_DIR!, 'raw')).length;

test('a delivery is logged, kept and published', async () => {
  const feed = await newFeed(service);
  const { status, body } = await service.request(
    'POST',
    `/v1/feeds/${feed.name}/batches?filename=a.csv&wait=true`,
    FILE,
  );
  expect(status).toBe(201);
  expect(body).toMatchObject({
    status: 'published',
    filename: 'a.csv',
    size: FILE.length,
    signature: createHash('sha256').update(FILE).digest('hex'),
    rows: 2,
    totals: { views: 11.25 },
  });
  expect(await service.get(`/v1/batches/${body.id}/file`)).toBe(FILE);
  expect((await service.get(`/v1/batches?feed=${feed.name}`)).items).toEqual([body]);
  expect((await service.get(`/v1/analytics?measures=views&feed=${feed.name}`)).total).toEqual({ views: 11.25 });
  await service.post(`/v1/batches/${body.id}/withdraw?wait=true`);
  expect((await service.get(`/v1/analytics?measures=views&feed=${feed.name}`)).total.views ?? 0).toBe(0);
});

test('of identical uploads that race, one is loaded and the others are logged as duplicates', async () => {
  const feed = await newFeed(service, { overlap: 'append' });
  await feed.load(csv('Other,2026-01-01,GB,0'));
  const before = storedFiles();
  const answers = await Promise.all(Array.from({ length: 6 }, () => feed.send(FILE)));
  expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(Array(5).fill('duplicate'));
  expect((await service.get(`/v1/batches?feed=${feed.name}&status=rejected`)).items).toHaveLength(5);
  expect(storedFiles()).toBe(before + 1);
  expect(await feed.total()).toBe(11.25);
});

test('of different files that race for a period, the one registered last replaces the others', async () => {
  const feed = await newFeed(service, { overlap: 'replace' });
  const batches = await Promise.all([1, 2, 3, 4, 5].map((views) => feed.load(csv(`A,2026-03-01,GB,${views}`))));
  expect(await feed.total()).toBe(batches.sort((one, other) => other.id - one.id)[0].totals.views);
});

test('a sender’s id gives the same batch again, and is refused for other content', async () => {
  const feed = await newFeed(service, { overlap: 'append' });
  const { id } = await feed.load(FILE, 'senderId=x');
  expect((await feed.load(FILE, 'senderId=x')).id).toBe(id);
  expect((await feed.send(csv('A,2026-04-01,GB,1'), 'senderId=x')).body).toMatchObject({ code: 'duplicate' });
  expect(await feed.total()).toBe(11.25);
});

test('the same file counts for another period of a feed with no time column, with a flag', async () => {
  const feed = await newFeed(service, { time: { grain: 'day' } });
  expect((await feed.send(FILE)).body).toMatchObject({ status: 422, code: 'wrong-period' });
  await feed.load(FILE, 'firstDay=2026-05-01');
  expect((await feed.send(FILE, 'firstDay=2026-05-01')).body.code).toBe('duplicate');
  expect((await feed.load(FILE, 'firstDay=2026-05-02')).flags).toMatchObject([{ code: 'same-file' }]);
});

test('a bad row fails the batch with its place, and the mended feed loads the kept file', async () => {
  const feed = await newFeed(service);
  const { body } = await feed.send(FILE + 'Never Seen,2026-03-03,GB,3\nNever Seen,2026-03-04,GB,=lots\n');
  expect(body).toMatchObject({ status: 422, code: 'bad-row', line: 5, column: 'views', value: '=lots' });
  expect(
    await service.sql(`select from rungs.facts_${feed.id} union all select from product where title = 'Never Seen'`),
  ).toEqual([]);

  await feed.define({ allowBadRows: 1, filters: [{ column: 'show', notIn: ['Night Ferry'] }] });
  const retried = await service.post(`/v1/batches/${body.batch}/retry?wait=loaded`);
  expect(retried).toMatchObject({ fileRows: 4, rows: 2, filteredRows: 1, badRows: 1, code: null });
  expect(await service.get(`/v1/batches/${body.batch}/bad-rows`)).toContain("5,views,'=lots,");
  expect((await service.request('POST', `/v1/batches/${body.batch}/retry`)).body.code).toBe('wrong-status');
});

test('control totals must agree', async () => {
  const feed = await newFeed(service);
  expect((await feed.send(FILE, 'rows=3&totals=views:11')).body).toMatchObject({
    code: 'control-totals',
    detail: expect.stringMatching(/2 rows, not 3.*11\.25, not 11/),
  });
  expect((await feed.send(FILE, 'totals=hours:1')).status).toBe(400);
  await feed.load(FILE, 'rows=2&totals=views:11.250');
});

test('a batch far from the usual size, total or match rate is flagged', async () => {
  await service.post('/v1/master?filename=m.csv&wait=true', 'id,title,code:CODES\nM1,Tide Tables,known\n');
  const feed = await newFeed(service, { authority: 'CODES', product: { code: 'show' } });
  const flagsOf = async (day: number, rows: number, views: number, code = 'known') => {
    const file = csv(...Array.from({ length: rows }, (_, row) => `${code},2026-03-0${day},M${row},${views}`));
    const { flags } = await service.post(`/v1/feeds/${feed.name}/batches?wait=true`, file);
    return flags.map((flag: any) => flag.code);
  };
  for (const day of [1, 2, 3, 4]) expect(await flagsOf(day, 10 + day, 5)).toEqual([]);
  expect(await flagsOf(5, 12, 5000)).toEqual(['unusual-total']);
  expect(await flagsOf(6, 2, 5)).toEqual(['unusual-size']);
  expect(await flagsOf(7, 12, 5, 'strange')).toEqual(['unusual-match-rate']);
  expect((await service.get(`/v1/batches?feed=${feed.name}&flagged=true`)).items).toHaveLength(3);
});

test('two natural keys with one hash fail the batch', async () => {
  const feed = await newFeed(service, { authority: 'CLASH' });
  const key = String(hashKey(naturalKey('CLASH', { title: 'Night Ferry' })));
  await service.sql(
    `insert into product (key, natural_key, authority, gold_key, series_key) values ($1, 'X', 'X', $1, $1)`,
    [key],
  );
  expect((await feed.send(FILE)).body).toMatchObject({ status: 422, code: 'key-collision' });
});

test('so do two in one file, however far apart, and none of its products is stored', async () => {
  const feed = await newFeed(service, { authority: 'COLLIDE' });
  const [one, other] = ['Paper Comets Two', 'tnhdSnXtoA9FrsSl'];
  expect(hashKey(naturalKey('COLLIDE', { title: one }))).toBe(hashKey(naturalKey('COLLIDE', { title: other })));
  for (const between of [1, 80_000]) {
    const titles = [one, ...Array.from({ length: between }, (_, row) => `Show ${row % 3000}`), other];
    const { body } = await feed.send(csv(titles.map((title) => `${title},2026-03-01,GB,1`).join('\n')));
    expect(body).toMatchObject({ code: 'key-collision', detail: expect.stringMatching(/Paper Comets Two/) });
  }
  expect(await service.sql(`select from product where authority = 'COLLIDE'`)).toEqual([]);
});

test('rows keep the fingerprint that release 0.1.0 stored, by which a repeat of them is known', async () => {
  const feed = await newFeed(service);
  const { id } = await feed.load(
    csv('Café Nights,2026-03-01,GB,1.50', 'Low Tide,2026-03-01,,-12345678901234567890.25', 'Low Tide,2026-03-01,FR,'),
  );
  expect(await service.sql('select fingerprint from batch where id = $1', [id])).toEqual([
    { fingerprint: '-1374260550345226340' },
  ]);
});

describe('a feed', () => {
  test('may change in any way until it has data, and then only grow', async () => {
    const feed = await newFeed(service, { time: { column: 'date', grain: 'week' } });
    await feed.define({ time: DAILY.time });
    await feed.load(FILE);
    expect((await feed.define({ time: DAILY.time })).body.version).toBe(2);
    expect((await feed.define({ time: DAILY.time, authority: 'OTHER' })).body.code).toBe('feed-has-data');
    await feed.define({ time: DAILY.time, measures: { plays: { count: true }, ...DAILY.measures } });
    await service.post(`/v1/feeds/${feed.name}/batches?wait=true`, csv('A,2026-04-01,GB,100'));
    const { total } = await service.get(`/v1/analytics?measures=views,plays&feed=${feed.name}`);
    expect(total).toEqual({ views: 111.25, plays: 1 });
  });

  test('cannot total a known measure in another way', async () => {
    const measures = { views: { column: 'views', aggregate: 'max' } };
    expect((await service.request('PUT', '/v1/feeds/peaks', { ...DAILY, measures })).body.code).toBe(
      'measure-conflict',
    );
  });

  test('is closed to a key that is limited to others', async () => {
    const [own, other] = [await newFeed(service), await newFeed(service)];
    const { id } = await other.load(FILE);
    const loader = await service.as('loader', { feeds: [own.name] });
    expect((await loader.get('/v1/feeds')).items).toMatchObject([{ name: own.name }]);
    expect((await loader.get('/v1/batches')).items).toEqual([]);
    const reads = ['', '/file', '/bad-rows', '/outcome'].map((path) => `GET /v1/batches/${id}${path}`);
    const writes = ['withdraw', 'restore', 'retry', `copy?feed=${own.name}`].map(
      (path) => `POST /v1/batches/${id}/${path}`,
    );
    for (const call of [...reads, ...writes, `PUT /v1/feeds/${other.name}`, `POST /v1/feeds/${other.name}/batches`]) {
      const [method, path] = call.split(' ');
      expect([call, (await loader.request(method!, path!)).status]).toEqual([call, 403]);
    }
  });
});
