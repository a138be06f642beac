import { createGold } from '../../src/master/upkeep/create.ts';
import { Database, sql } from '../../src/platform/database/database.ts';
import { actOnGold, editGold, gold, goldPath, importMaster, undoImport } from '../support/master.ts';
import { useService } from '../support/service.ts';

const service = useService();
const idsIn = async (query: string) =>
  (await service.get(`/v1/master/products?${query}`)).items.map(({ masterId }: any) => masterId);
const seriesOf = async (id: string) => (await gold(service, id)).seriesId;
const refusal = async (method: string, path: string, body: object = {}) =>
  (await service.request(method, path, body)).body;

afterAll(async () => expect(await service.cli('verify')).toMatchObject({ code: 0 }));

describe('creating and editing', () => {
  test('a product gets the next free id, and a taken id is refused', async () => {
    await importMaster(service, 'id,title\nGK1,Taken\n');
    const created = await service.post('/v1/master/products?wait=true', {
      title: ' Salt Road ',
      kind: 'Movie',
      year: 1999,
    });
    expect(created).toMatchObject({ masterId: 'GK2', title: 'Salt Road', kind: 'movie', state: 'live' });
    expect(await refusal('POST', '/v1/master/products', { masterId: 'GK1', title: 'x' })).toMatchObject({
      code: 'id-taken',
    });
  });

  test('aliases, codes and attributes are set and removed, under any name', async () => {
    const id = 'a/b?c%d #1';
    await service.post('/v1/master/products', { masterId: id, title: 'Tin Moon', codes: { TMS: 'MV1', EIDR: 'x' } });
    const attributes = { constructor: 'Hull & Co', toString: 'yes', '=odd': '-1 day' };
    await editGold(service, id, { aliases: ['Moon, Tin', 'A|B'], codes: { EIDR: '', 'PC&S': 'a|b' }, attributes });
    const edited = await gold(service, id);
    expect([edited.aliases, edited.codes]).toEqual([['Moon, Tin', 'A|B'], { TMS: 'MV1', 'PC&S': 'a|b' }]);
    expect(new Map(Object.entries(edited.attributes))).toEqual(new Map(Object.entries(attributes)));
    expect((await editGold(service, id, { aliases: null })).aliases).toEqual([]);
  });

  test.each([
    [{ title: ' ' }, 400, 'title must be a title'],
    [{ title: null }, 400, 'title must be a string'],
    [{ season: 'a\u001Fb' }, 400, 'season must be a text without'],
    [{ attributes: { Title: 'x' } }, 400, '"Title" cannot be a name'],
    [{ attributes: { genre: ['x'] } }, 400, 'attributes.genre must be a text'],
    [{ seriesId: 'nowhere' }, 404, 'no product "nowhere"'],
    [{ versionOf: 'GK1' }, 400, 'a version of itself'],
    [{ title: 'Late', revision: 0 }, 409, 'has changed since'],
  ])('a bad edit is refused: %j', async (edit, status, cause) => {
    expect(await refusal('PATCH', goldPath('GK1'), edit)).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
  });

  test('versions are listed under their work, and cannot form a circle', async () => {
    await importMaster(service, 'id,title,version_of\nW,Low Tide,\nW-dub,Marée basse,W\nW-clip,Teaser,W-dub\n');
    expect(await idsIn('versionOf=W')).toEqual(['W-dub']);
    expect((await gold(service, 'W')).versions).toBe(1);
    expect((await refusal('PATCH', goldPath('W'), { versionOf: 'W-clip' })).status).toBe(400);
  });

  test('an analyst reads the master, but not the sources’ names', async () => {
    const analyst = await service.as('analyst');
    expect(await gold(analyst, 'W')).not.toHaveProperty('sourceRows');
    expect(await gold(service, 'W')).toHaveProperty('sourceRows', []);
  });
});

describe('series', () => {
  const HEADER = 'id,kind,title,series_id,season,episode_number\n';

  test('episodes join the one listed series of their title, and otherwise a made-up one', async () => {
    await importMaster(service, `${HEADER}Q1,episode,The Quay,,1,1\n`);
    expect(await gold(service, 'series:The Quay')).toMatchObject({ madeUp: true, kind: 'series', parts: 1 });
    await importMaster(service, `${HEADER}Q,series,The Quay,,,\n`);
    expect(await seriesOf('Q1')).toBe('Q');
    expect((await gold(service, 'series:The Quay')).masterId).toBe('Q');
    await importMaster(service, `${HEADER}Q-remake,series,The Quay,,,\n`);
    expect(await seriesOf('Q1')).toBe('series:The Quay');
    await actOnGold(service, 'Q-remake', 'merge', { into: 'Q' });
    expect(await seriesOf('Q1')).toBe('Q');
  });

  test('a series that has only an id takes the title of most of its episodes', async () => {
    await importMaster(service, `${HEADER}R1,episode,Ridge,R,1,1\nR2,episode,Ridge,R,1,2\nR3,episode,A Ridge,R,1,10\n`);
    expect(await gold(service, 'R')).toMatchObject({ title: 'Ridge', madeUp: true, parts: 3 });
    await importMaster(service, 'id,title\nR2,A Ridge\n');
    expect((await gold(service, 'R')).title).toBe('A Ridge');
  });

  test('a season that is withdrawn while episodes name it lives on as a made-up series', async () => {
    await importMaster(service, `${HEADER}V1,episode,Vale,V,1,1\n`);
    await undoImport(service, (await importMaster(service, `${HEADER}V,season,Vale,,1,\n`)).id);
    expect(await gold(service, 'V')).toMatchObject({ state: 'live', madeUp: true, parts: 1 });
  });

  test('renaming a series renames its episodes, and keeps them even under a namesake’s title', async () => {
    await importMaster(service, `${HEADER}N,series,Nort,,,\nN1,episode,Nort,,1,1\nN-other,series,North,,,\n`);
    await editGold(service, 'N', { title: 'North' });
    expect(await gold(service, 'N1')).toMatchObject({ title: 'North', seriesId: 'N' });
  });

  test('a merged series hands over its episodes, also those of later imports, until the merge is undone', async () => {
    await importMaster(service, `${HEADER}S,series,Sluice,,,\nT,series,The Sluice,,,\nT1,episode,The Sluice,T,1,1\n`);
    await actOnGold(service, 'T', 'merge', { into: 'S' });
    await importMaster(service, `${HEADER}T2,episode,The Sluice,T,1,2\nT10,episode,The Sluice,,1,10\n`);
    expect(await idsIn('seriesId=S')).toEqual(['T1', 'T2', 'T10']);
    await actOnGold(service, 'T', 'unmerge');
    expect([await idsIn('seriesId=S'), await idsIn('seriesId=T')]).toEqual([[], ['T1', 'T2', 'T10']]);
  });

  test('a series is retired with its episodes, and brings back only those', async () => {
    await actOnGold(service, 'T1', 'retire');
    await actOnGold(service, 'T', 'retire');
    expect(await idsIn('state=retired')).toEqual(['T', 'T1', 'T2', 'T10']);
    expect((await refusal('POST', `${goldPath('T2')}/restore`)).code).toBe('retired');
    await actOnGold(service, 'T', 'restore');
    expect(await idsIn('state=retired')).toEqual(['T1']);
  });
});

test('merges chain without circles, and each is undone by itself', async () => {
  await importMaster(service, 'id,title\nM1,One\nM2,Two\nM3,Three\n');
  await actOnGold(service, 'M1', 'merge', { into: 'M2' });
  expect(await actOnGold(service, 'M2', 'merge', { into: 'M3' })).toMatchObject({
    masterId: 'M3',
    mergedIds: ['M1', 'M2'],
  });
  expect((await refusal('POST', `${goldPath('M3')}/merge`, { into: 'M1' })).code).toBe('same-product');
  await actOnGold(service, 'M2', 'unmerge');
  expect((await gold(service, 'M1')).masterId).toBe('M2');
});

test('one transaction may create many products', async () => {
  const database = new Database(service.env.DATABASE_URL!, 1);
  const locksAfter = await database.transaction(async (tx) => {
    const counts = [];
    for (const title of ['First', 'Second', 'Third']) {
      await createGold(tx, { actor: 'tester', reason: 'bulk' }, { title });
      counts.push(await tx.one(sql`select count(*) from pg_locks where pid = pg_backend_pid()`));
    }
    return counts;
  });
  await database.close();
  expect(locksAfter[2]).toEqual(locksAfter[1]);
});

test('the list is paged without gaps or repeats', async () => {
  const paged: string[] = [];
  for (let next = ''; next !== null;) {
    const page = await service.get(`/v1/master/products?limit=2${next && `&cursor=${next}`}`);
    paged.push(...page.items.map(({ masterId }: any) => masterId));
    next = page.next;
  }
  expect(paged).toEqual(await idsIn('limit=1000'));
  const { products, madeUpSeries } = await service.get('/v1/master');
  expect(paged).toHaveLength(products + madeUpSeries);
});
