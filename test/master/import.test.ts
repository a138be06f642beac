import { gzipSync } from 'node:zlib';
import { goldKeyOf } from '../../src/keys/natural-key.ts';
import { actOnGold, editGold, gold, goldPath, importMaster, undoImport } from '../support/master.ts';
import { useService } from '../support/service.ts';

const service = useService();
const changesOf = async (id: number) => (await service.get(`/v1/master/imports/${id}/changes`)).items;
const revision = async () => (await service.get('/v1/master')).revision;

test('a file becomes gold rows under the keys of the recipe', async () => {
  const imported = await importMaster(
    service,
    'id,kind,title,season,episode_number,episode_title,air_date,aliases,code:TMS,genre\n' +
      'E21,episode,Friday Fright Night,2024,21,The Thing,2024-05-24,FFN|Fright Night,EP01,"a\\b ""c""\nd"\n',
  );
  expect(imported).toMatchObject({ status: 'imported', counts: { rows: 1, added: 1, updated: 0, unchanged: 0 } });
  expect(await service.get('/v1/products/-4917001878256790602')).toMatchObject({
    goldKey: '-4917001878256790602',
    masterId: 'E21',
    status: 'gold',
    loc: 100,
    episode: '21',
    episodeTitle: 'The Thing',
    airDate: '2024-05-24',
    seriesId: 'series:Friday Fright Night',
    attributes: { genre: 'a\\b "c"\nd' },
  });
  expect(await gold(service, 'E21')).toMatchObject({ aliases: ['FFN', 'Fright Night'], codes: { TMS: 'EP01' } });
});

test('an omitted row or column is left alone, and an empty cell clears its field', async () => {
  await importMaster(service, 'id,title,year,genre\nA1,Salt Road,1999,drama\nA2,Tin Moon,2001,comedy\n');
  const { id, counts } = await importMaster(service, 'id,title,genre\nA1,Salt Road,\nA3,Low Tide,crime\n');
  expect(counts).toEqual({ rows: 2, added: 1, updated: 1, unchanged: 0, conflicts: 0 });
  expect(await gold(service, 'A1')).toMatchObject({ year: 1999 });
  expect((await gold(service, 'A1')).attributes).toEqual({});
  expect(await gold(service, 'A2')).toMatchObject({ state: 'live' });
  expect(await changesOf(id)).toMatchObject([
    { outcome: 'updated', masterId: 'A1', changes: [{ column: 'genre', before: 'drama', after: null }] },
    { outcome: 'added', masterId: 'A3' },
  ]);
});

test('a column in another letter case is the same column', async () => {
  await importMaster(service, 'id,title,Run Time,code:PANEL\nA9,Slow Boat,90,p1\n');
  await importMaster(service, 'ID,Title,run_time,Code:panel\nA9,Slow Boat,95,p1\nA8,Fast Boat,80,p2\n');
  const columnsOf = async (id: string) => ({
    ...(await gold(service, id)).attributes,
    ...(await gold(service, id)).codes,
  });
  expect(await columnsOf('A9')).toEqual({ 'Run Time': '95', PANEL: 'p1' });
  expect(await columnsOf('A8')).toEqual({ 'Run Time': '80', PANEL: 'p2' });
});

test('an unchanged file makes no revision, so nothing is matched again', async () => {
  const file = 'id,title,year\nB1,Paper Kites,2010\n';
  await importMaster(service, file);
  const before = await revision();
  expect((await importMaster(service, file)).counts).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
  expect((await importMaster(service, 'id,title\nB1,Paper Kites\n')).counts).toMatchObject({ unchanged: 1 });
  expect(await revision()).toBe(before);
});

test('a preview reports the changes and makes none, until it is applied', async () => {
  await importMaster(service, 'id,title\nC1,Old Name\n');
  const before = await revision();
  const preview = await importMaster(service, 'id,title\nC1,New Name\nC2,Other\n', '&preview=true');
  expect(preview).toMatchObject({ status: 'previewed', counts: { added: 1, updated: 1 } });
  expect((await changesOf(preview.id))[0].changes).toEqual([
    { column: 'title', before: 'Old Name', after: 'New Name' },
  ]);
  expect(await revision()).toBe(before);
  expect((await service.request('GET', goldPath('C2'))).status).toBe(404);

  expect((await service.post(`/v1/master/imports/${preview.id}/apply?wait=true`)).counts).toEqual(preview.counts);
  expect((await gold(service, 'C1')).title).toBe('New Name');
});

test('a reviewer’s edit is kept and the conflict reported, unless the import overwrites', async () => {
  await importMaster(service, 'id,title,year\nD1,Nite Bus,2000\n');
  await editGold(service, 'D1', { title: 'Night Bus' });
  const file = 'id,title,year\nD1,Nite Bus,2001\n';
  const { id, counts } = await importMaster(service, file);
  expect(counts).toMatchObject({ updated: 1, conflicts: 1 });
  expect(await gold(service, 'D1')).toMatchObject({ title: 'Night Bus', year: 2001, edited: ['title'] });
  expect((await service.get(`/v1/master/imports/${id}/changes?outcome=conflict`)).items).toMatchObject([
    { changes: [{ column: 'title', before: 'Night Bus', after: 'Nite Bus' }] },
  ]);

  const overwriting = await importMaster(service, file, '&overwrite=true');
  expect(await gold(service, 'D1')).toMatchObject({ title: 'Nite Bus', edited: [] });
  await undoImport(service, overwriting.id);
  expect(await gold(service, 'D1')).toMatchObject({ title: 'Night Bus', edited: ['title'] });
});

test('an undo takes back additions and updates, but not what a reviewer did since', async () => {
  const first = await importMaster(service, 'id,title,year\nF1,Glass Hill,1980\n');
  const file = 'id,title,year\nF1,Glass Hills,1981\nF2,Wrong File,\nF3,Wanted,\n';
  const second = await importMaster(service, file);
  await editGold(service, 'F1', { year: 1985 });
  await editGold(service, 'F3', { year: 1990 });
  expect((await service.request('POST', `/v1/master/imports/${first.id}/undo`)).body.code).toBe('later-import');

  expect(await undoImport(service, second.id)).toMatchObject({ status: 'undone', undoneBy: 'admin', kept: 2 });
  expect(await gold(service, 'F1')).toMatchObject({ title: 'Glass Hill', year: 1985 });
  expect((await gold(service, 'F2')).state).toBe('withdrawn');
  expect((await gold(service, 'F3')).state).toBe('live');
  expect((await service.request('POST', `/v1/master/imports/${second.id}/undo`)).body.code).toBe('not-imported');

  const again = await importMaster(service, file);
  expect((await gold(service, 'F2')).state).toBe('live');
  await undoImport(service, again.id);
  expect((await gold(service, 'F2')).state).toBe('withdrawn');
});

test('an import revives neither a retired product nor a merged one', async () => {
  const file = 'id,title\nG1,Kept\nG2,Duplicate\nG3,Gone\n';
  await importMaster(service, file);
  await actOnGold(service, 'G2', 'merge', { into: 'G1' });
  await actOnGold(service, 'G3', 'retire');
  await importMaster(service, file.replace('Duplicate', 'Double'));
  expect(await gold(service, 'G2')).toMatchObject({ masterId: 'G1', title: 'Kept', mergedIds: ['G2'] });
  expect((await gold(service, 'G3')).state).toBe('retired');
});

test('a mapping names the columns and the notation, in any format', async () => {
  const mapping = { columns: { id: 'Ref', title: 'Name', air_date: 'Aired' }, format: { dateOrder: 'DMY' } };
  const file = gzipSync('{"Ref":"H1","Name":"Ferry Tales","Aired":"03/04/2026"}\n');
  await service.post(`/v1/master?wait=true&mapping=${encodeURIComponent(JSON.stringify(mapping))}`, file);
  expect(await gold(service, 'H1')).toMatchObject({ title: 'Ferry Tales', airDate: '2026-04-03' });
  expect((await service.request('POST', '/v1/master?mapping={', file)).status).toBe(400);
});

test.each([
  ['id,title,year\nJ1,Fine,1999\nJ2,Bad,soon\n', /Line 3, column "year"/],
  ['id,name\nJ1,Fine\n', /no column "title"/],
  ['id,title\nJ1,Fine\nJ1,Other\n', /repeats the id/],
  ['id,title\nJ1,Fine\nJ2,a\0b\n', /./],
  ['', /./],
])('a faulty file is logged with its cause, and nothing of it is kept: %j', async (file, cause) => {
  const { status, body } = await service.request('POST', '/v1/master?wait=true', file);
  expect([status, body.detail]).toEqual([422, expect.stringMatching(cause)]);
  expect(await service.get(`/v1/master/imports/${body.import}`)).toMatchObject({
    status: 'failed',
    reason: body.detail,
  });
  expect((await service.request('GET', goldPath('J1'))).status).toBe(404);
});

test.each([
  ['K1', 'id,title\nK1,Clash\n', ''],
  ['K2', 'id,title\nK2,Clash\n', '&preview=true'],
  ['K3', 'id,title,series_id\nK3-1,Clash,K3\n', ''],
])('an id whose hash belongs to another natural key is refused: %s', async (id, file, query) => {
  await service.sql(
    `insert into product (key, natural_key, authority, gold_key, series_key) values ($1, 'OTHER', 'OTHER', $1, $1)`,
    [goldKeyOf(id)],
  );
  const { body } = await service.request('POST', `/v1/master?wait=true${query}`, file);
  expect(body).toMatchObject({ status: 422, code: 'key-collision' });
});

test('an accepted import or undo is done after a crash, once', async () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => `L${row},Film ${row}\n`);
  const { status, body } = await service.request('POST', '/v1/master', `id,title\n${rows.join('')}`);
  expect([status, body.status]).toEqual([202, 'waiting']);
  await service.stop('SIGKILL');
  await service.start();
  await service.idle();
  expect(await service.get(`/v1/master/imports/${body.id}`)).toMatchObject({ counts: { added: 20_000 } });

  const undo = await service.request('POST', `/v1/master/imports/${body.id}/undo`);
  expect([undo.status, undo.body.status]).toEqual([202, 'undoing']);
  await service.stop('SIGKILL');
  await service.start();
  await service.idle();
  expect(await service.get(`/v1/master/imports/${body.id}`)).toMatchObject({ status: 'undone', kept: 0 });
  expect((await gold(service, 'L7')).state).toBe('withdrawn');
});

test('an undo that a later import has overtaken changes nothing, and says why', async () => {
  const { id } = await importMaster(service, 'id,title\nU1,First\n');
  const later = await importMaster(service, 'id,title\nU1,Second\n');
  await service.sql(`update master_import set status = 'undoing', undone_by = 'ann' where id = $1`, [id]);
  await service.idle();
  expect(await service.get(`/v1/master/imports/${id}`)).toMatchObject({
    status: 'imported',
    undoneBy: null,
    reason: expect.stringContaining(`Import ${later.id}`),
  });
  expect(await gold(service, 'U1')).toMatchObject({ state: 'live', title: 'Second' });
});

test('retention removes an import’s file, unless a later import shares it', async () => {
  const [alone, shared] = [
    await importMaster(service, 'id,title\nR1,Old\n'),
    await importMaster(service, 'id,title\nR2,Old\n'),
  ];
  const apply = (id: number) => service.request('POST', `/v1/master/imports/${id}/apply?wait=true`);
  const { body: later } = await apply(shared.id);
  await service.sql(`update master_import set registered_at = '2020-01-01' where id = any($1)`, [
    [alone.id, shared.id],
  ]);
  await service.stop();
  await service.start({ GOLDKEY_RAW_RETENTION_DAYS: '30' });
  await service.idle();
  expect((await apply(alone.id)).body).toMatchObject({ status: 410, code: 'file-gone' });
  expect((await apply(later.id)).body).toMatchObject({ status: 'imported' });
  expect((await undoImport(service, shared.id)).status).toBe('undone');
});

test('only reviewers and admins import', async () => {
  for (const role of ['analyst', 'loader']) {
    expect((await (await service.as(role)).request('POST', '/v1/master', 'id,title\nX,Y\n')).status).toBe(403);
  }
});
