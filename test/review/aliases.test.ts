import { actOnGold, importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

const addAlias = (authority: string, title: string, masterId: string) =>
  service.request('POST', '/v1/aliases?wait=true', { authority, title, masterId });

test('an alias settles a title’s present and future rows, until it is revoked', async () => {
  const source = await newSource(service);
  await source.load('Hawk Dale,1,1,1', 'HAWK DALE,1,2,2');
  const { body: alias } = await addAlias(source.authority, 'Hawk Dale', 'KESTREL');
  expect(alias).toMatchObject({ rows: 2, series: { masterId: 'KESTREL' }, createdBy: 'admin' });
  await source.load('Hawk Dale,1,3 - Lambing Season,4');
  const pointers = () =>
    Promise.all(['Hawk Dale,1,1', 'HAWK DALE,1,2'].map(async (row) => (await source.row(row)).masterId));
  expect(await pointers()).toEqual(['K1', 'K2']);
  expect(await source.totals()).toMatchObject({ K3: 4 });

  await service.ok('DELETE', `/v1/aliases/${alias.id}?wait=true`);
  expect(await pointers()).toEqual([null, null]);
  expect((await service.get(`/v1/aliases?authority=${source.authority}`)).items).toEqual([]);
  expect((await service.get(`/v1/aliases?revoked=true`)).items).toMatchObject([{ revokedBy: 'admin' }]);
});

test('an alias captures no other title, no other authority and no decided row', async () => {
  const [source, other] = [await newSource(service), await newSource(service)];
  await source.load('Harbour Lights,1,1,1', 'Harbour Lights,1,2,1', 'Harbour Lights Revisited,1,2,1');
  await other.load('Harbour Lights,1,2,1');
  await source.decide('Harbour Lights,1,1', { action: 'confirm', masterId: 'NEW1' });
  const bystanders = async () => [
    await other.row('Harbour Lights,1,2'),
    await source.row('Harbour Lights Revisited,1,2'),
  ];
  const before = await bystanders();

  await addAlias(source.authority, 'Harbour Lights', 'OLD3');
  expect((await source.row('Harbour Lights,1,2')).masterId).toBe('OLD2');
  expect((await source.row('Harbour Lights,1,1')).masterId).toBe('NEW1');
  expect(await bystanders()).toEqual(before);
});

test('a title that also names its episode stands for its series title', async () => {
  const source = await newSource(service);
  const rows = ['Hawk Dale: Erster Frost,1,1 - Erster Frost', 'Hawk Dale: Tauwetter,1,2 - Tauwetter'];
  await source.load(...rows.map((row) => `${row},1`));
  expect((await service.get(`/v1/reviews/groups?feed=${source.name}`)).items).toMatchObject([
    { title: 'Hawk Dale', rows: 2 },
  ]);
  const { body: alias } = await addAlias(source.authority, 'Hawk Dale: Tauwetter', 'KESTREL');
  expect(alias).toMatchObject({ title: 'Hawk Dale', rows: 2 });
  expect((await source.row(rows[0]!)).seriesId).toBe('KESTREL');
});

test('a second alias of a title, or one that names nothing, is refused', async () => {
  const { authority } = await newSource(service);
  await addAlias(authority, 'HL', 'OLD');
  expect((await addAlias(authority, 'hl', 'NEW')).body).toMatchObject({ status: 409, code: 'alias-exists' });
  expect((await addAlias(authority, 'Other', 'NOPE')).status).toBe(404);
  expect((await addAlias('NOBODY', 'Other', 'NEW')).status).toBe(404);
  expect((await addAlias(authority, ' ', 'NEW')).status).toBe(400);
});

test('an alias follows its series through a merge, and lapses while that is retired', async () => {
  await importMaster(service, 'id,title\nF1,Paper Comets\nF2,Paper Comets: The Film');
  const source = await newSource(service);
  await source.load('Project 77,,,1');
  await addAlias(source.authority, 'Project 77', 'F1');
  const masterId = async () => (await source.row('Project 77,,')).masterId;
  expect(await masterId()).toBe('F1');
  await actOnGold(service, 'F1', 'merge', { into: 'F2' });
  expect(await masterId()).toBe('F2');
  await actOnGold(service, 'F2', 'retire');
  expect(await masterId()).toBeNull();
  await actOnGold(service, 'F2', 'restore');
  expect(await masterId()).toBe('F2');
});
