import { goldKeyOf, hashKey, naturalKey } from '../../src/keys/natural-key.ts';
import { createGoldFromSource } from '../../src/master/upkeep/create.ts';
import { Database } from '../../src/platform/database/database.ts';
import { PRODUCT_CHECKS } from '../../src/verify/checks/products.ts';
import { actOnGold, editGold, gold, importMaster } from '../support/master.ts';
import { useService } from '../support/service.ts';

const service = useService();
let database: Database;

const keyOf = (authority: string, fields: Record<string, string>) => String(hashKey(naturalKey(authority, fields)));
const BY_CODE = keyOf('TMS', { code: 'EP21' });
const BY_NAME = keyOf('PC&S', { title: 'Friday Fright Night', season: '2024', episode: '21 – The Thing' });
const UNKNOWN = keyOf('PC&S', { title: '=Quiz 100%', season: 'S03', episode: 'Episode 7: Final', brand: 'Acme' });
const product = (key: string) => service.get(`/v1/products/${key}`);
const keysIn = async (query: string) => (await service.get(`/v1/products?${query}`)).items.map(({ key }: any) => key);

async function load(name: string, authority: string, fields: object, file: string) {
  const rest = { time: { column: 'date', grain: 'day' }, measures: { views: { column: 'views' } } };
  await service.put(`/v1/feeds/${name}`, { authority, product: fields, ...rest });
  await service.post(`/v1/feeds/${name}/batches?filename=${name}.csv&wait=true`, file);
}

beforeAll(async () => {
  database = new Database(service.env.DATABASE_URL!, 2);
  await importMaster(
    service,
    `id,kind,title,season,episode_number,episode_title,code:TMS
E21,episode,Friday Fright Night,2024,21,The Thing,EP21
E22,episode,Friday Fright Night,2024,22,The Fog,EP22
X,movie,Harbour Lights,,,,MV9\n`,
  );
  await load('codes', 'TMS', { code: 'code' }, 'code,date,views\nEP21,2026-03-01,5\n');
  await load(
    'names',
    'PC&S',
    { title: 'show', season: 'season', episode: 'episode', brand: 'brand' },
    `show,season,episode,brand,date,views
Friday Fright Night,2024,21 – The Thing,,2026-03-01,7
=Quiz 100%,S03,Episode 7: Final,Acme,2026-03-01,1\n`,
  );
});
afterAll(() => database.close());

test('a source row shows its gold row, and its raw values to reviewers only', async () => {
  const shown = {
    key: BY_CODE,
    goldKey: String(goldKeyOf('E21')),
    masterId: 'E21',
    loc: 100,
    episodeTitle: 'The Thing',
  };
  expect(await product(BY_CODE)).toMatchObject({ ...shown, status: 'matched', raw: { code: 'EP21' } });
  const seen = await (await service.as('analyst')).get(`/v1/products/${BY_CODE}`);
  expect(seen).toMatchObject(shown);
  expect(JSON.stringify(seen)).not.toContain('EP21');
  expect(await product(UNKNOWN)).toMatchObject({ goldKey: UNKNOWN, masterId: null, title: '=Quiz 100%' });
});

test.each([
  ['1', 404],
  ['abc', 400],
  ['9223372036854775808', 400],
])('the key %s is answered with %i', async (key, status) => {
  expect((await service.request('GET', `/v1/products/${key}`)).status).toBe(status);
  expect((await service.request('GET', `/v1/products/${key}/history`)).status).toBe(status);
});

test('source rows are found by raw text, status, feed, authority and gold id', async () => {
  expect(await keysIn('q=THING+friday')).toEqual([BY_NAME]);
  expect(await keysIn('q=%25')).toEqual([UNKNOWN]);
  expect(await keysIn('status=unmatched,absent')).toEqual([UNKNOWN]);
  expect(await keysIn('feed=codes')).toEqual([BY_CODE]);
  expect(await keysIn('authority=PC%26S&minLoc=50')).toEqual([BY_NAME]);
  expect(await keysIn('masterId=E21')).toEqual([BY_NAME, BY_CODE]);
  const { next } = await service.get('/v1/products?limit=2');
  expect(await keysIn(`cursor=${next}`)).toEqual([BY_CODE]);
  expect((await gold(service, 'E21')).sourceRows.map(({ authority }: any) => authority)).toEqual(['PC&S', 'TMS']);
});

test('the crosswalk gives raw values with master ids, safely for a spreadsheet', async () => {
  const lines = (await service.cli('crosswalk')).stdout.trim().split('\n');
  expect(lines[0]).toMatch(/^authority,source_title,.*source_code,source_brand,master_id,loc,status/);
  expect(lines[1]).toMatch(/^PC&S,'=Quiz 100%,S03,Episode 7: Final,,,Acme,,\d+,unmatched/);
  expect(lines[3]).toMatch(/^TMS,,,,,EP21,,E21,100,matched/);
  expect((await product(lines[3]!.split(',').at(-1)!)).key).toBe(BY_CODE);
  expect((await service.cli('crosswalk', '--feed', 'codes')).stdout.trim().split('\n')).toHaveLength(2);
});

test('an edit reaches the source rows, and both histories tell who, why, before and after', async () => {
  await editGold(await service.as('reviewer'), 'E21', { episodeTitle: 'The Thing!', reason: 'as on the poster' });
  expect((await service.get(`/v1/products/${goldKeyOf('E21')}/history`)).items).toMatchObject([
    {
      actor: 'reviewer',
      reason: 'Edited E21: as on the poster',
      before: { episodeTitle: 'The Thing' },
      after: { episodeTitle: 'The Thing!', edited: ['episode_title'] },
    },
    { actor: 'admin', reason: 'Import 1 of master.csv', before: null, after: { episodeTitle: 'The Thing' } },
  ]);
  const { items } = await service.get(`/v1/products/${BY_CODE}/history`);
  expect(items).toMatchObject([
    { changed: ['episodeTitle'], after: { episodeTitle: 'The Thing!' } },
    { before: { status: 'inferred', loc: 0, masterId: null }, after: { status: 'matched', loc: 100, masterId: 'E21' } },
    { reason: expect.stringContaining('codes.csv'), before: null, after: { status: 'inferred', goldKey: BY_CODE } },
  ]);
  const { next } = await service.get(`/v1/products/${BY_CODE}/history?limit=2`);
  expect(await service.get(`/v1/products/${BY_CODE}/history?cursor=${next}`)).toEqual({
    items: [items[2]],
    next: null,
  });
});

test('the code and the name of a merged product lead to its survivor, which has its own', async () => {
  await actOnGold(service, 'E21', 'merge', { into: 'E22' });
  expect(await product(BY_CODE)).toMatchObject({ masterId: 'E22', loc: 100 });
  expect(await product(BY_NAME)).toMatchObject({ masterId: 'E22', status: 'matched' });
  await actOnGold(service, 'E21', 'unmerge');
  expect(await keysIn('masterId=E21')).toEqual([BY_NAME, BY_CODE]);
});

test('a retired product loses its source rows until it is restored', async () => {
  await actOnGold(service, 'E21', 'retire');
  expect(await product(BY_CODE)).toMatchObject({ masterId: null, status: 'unmatched' });
  await actOnGold(service, 'E21', 'restore');
  expect((await product(BY_CODE)).masterId).toBe('E21');
});

test('a gold row can be made from a source row', async () => {
  const author = { actor: 'tester', reason: 'new show' };
  const { masterId } = await database.transaction((tx) => createGoldFromSource(tx, author, UNKNOWN, { year: 2026 }));
  expect(await gold(service, masterId)).toMatchObject({
    kind: 'episode',
    title: '=Quiz 100%',
    season: '3',
    episodeNumber: '7',
    episodeTitle: 'Final',
    year: 2026,
    attributes: { brand: 'Acme' },
  });
  await service.idle();
});

describe('verify', () => {
  /** The promises that are broken after `change`, which is then rolled back. */
  async function brokenBy(change: string): Promise<string> {
    const broken: string[] = [];
    await database.transaction(async (tx) => {
      await tx.client.query(
        `savepoint intact; set local goldkey.actor = 'x'; set local goldkey.reason = 'x'; ${change}`,
      );
      for (const check of PRODUCT_CHECKS) if ((await check.findBreaches(tx)).length > 0) broken.push(check.promise);
      await tx.client.query('rollback to intact');
    });
    return broken.join('\n');
  }
  const unrecorded = 'alter table product disable trigger record_changes;';

  test('passes an intact database', async () => expect(await brokenBy('')).toBe(''));

  test.each([
    [`update product set gold_key = ${BY_NAME} where key = ${BY_CODE}`, 'no chains'],
    [`update product set loc = 99 where master_id = 'X'`, 'no chains'],
    [`update product set merged_into = key where master_id = 'X'`, 'no chains'],
    [`update product set natural_key = natural_key || 'x' where key = ${BY_CODE}`, 'recipe'],
    [`update product set title = 'Other' where key = ${BY_CODE}`, 'attributes of its gold row'],
    [`update product set series_key = key where master_id = 'E22'`, 'counts for the series'],
    [`update product set state = 'withdrawn' where made_up`, 'counts for the series'],
    [`${unrecorded} update product set loc = 96 where key = ${BY_CODE}`, 'in its history'],
    [`delete from product_history where product_key = ${BY_CODE}`, 'in its history'],
    [`delete from product_history where product_key = ${BY_CODE} and new_gold_key = product_key`, 'in its history'],
  ])('notices: %s', async (change, promise) => expect(await brokenBy(change)).toContain(promise));

  test('the database itself refuses a change that names nobody', async () => {
    await expect(service.sql('update product set loc = loc')).rejects.toThrow('who changes it');
  });
});
