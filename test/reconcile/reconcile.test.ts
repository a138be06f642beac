import { actOnGold, editGold, importMaster } from '../support/master.ts';
import { Api, useService } from '../support/service.ts';

const service = useService();
let client: Api;

const form = (name: string, json: unknown) => new URLSearchParams({ [name]: JSON.stringify(json) }).toString();
const found = async (query: string) =>
  (await service.get(`/v1/master/search?${query}`)).items.map(({ masterId }: any) => masterId);
const THING = {
  query: 'Friday Fright Night',
  properties: [
    { pid: 'season', v: 2024 },
    { pid: 'episode', v: [{ id: 'x', name: '21 – The Thing' }] },
  ],
};

beforeAll(async () => {
  await importMaster(
    service,
    `id,kind,title,season,episode_number,episode_title,year,code:TMS
FFN,series,Friday Fright Night,,,,,
E21,episode,Friday Fright Night,2024,21,The Thing,,EP21
E22,episode,Friday Fright Night,2024,22,The Fog,,
H1,movie,Harbour Lights,,,,1961,
H2,movie,Harbour Lights,,,,2019,
X,movie,<img src=x onerror=alert(1)>,,,,,\n`,
  );
  client = new Api((await service.post('/v1/reconcile-tokens', { name: 'OpenRefine' })).url, undefined);
});

describe('search', () => {
  test('forgives typos, takes an id, and keeps to a kind or a series', async () => {
    expect((await found('q=harbor+ligths')).slice(0, 2).sort()).toEqual(['H1', 'H2']);
    expect((await found('q=E22'))[0]).toBe('E22');
    expect(await found('q=friday+fright&kind=series')).toEqual(['FFN']);
    expect((await found('q=the+fog&seriesId=FFN'))[0]).toBe('E22');
  });

  test('prefers a title with the article that was typed', async () => {
    await importMaster(service, 'id,title\nA1,Balonist\nA2,The Balloons\nA3,The Ballonist\n');
    expect((await found('q=the+balonist'))[0]).toBe('A3');
  });

  test('follows the master at once', async () => {
    await service.post('/v1/master/products', { masterId: 'N', title: 'Zeppelin Orchard' });
    expect(await found('q=zeppelin+orchard')).toEqual(['N']);
    await editGold(service, 'N', { title: 'Quartz Viaduct' });
    expect([await found('q=zeppelin+orchard'), await found('q=quartz+viaduct')]).toEqual([[], ['N']]);
    await actOnGold(service, 'N', 'retire');
    expect(await found('q=quartz+viaduct')).toEqual([]);
  });
});

test('references are matched as JSON, and nothing is stored', async () => {
  const references = [{ code: 'EP21' }, { title: 'Harbour Lights', year: null }, { title: 'Vvvqqq', constructor: 1 }];
  expect((await service.post('/v1/match', { authority: 'TMS', references })).items).toMatchObject([
    { masterId: 'E21', loc: 100, accepted: true, seriesId: 'FFN', candidates: [{ episodeTitle: 'The Thing' }] },
    { accepted: false, candidates: [{ kind: 'movie' }, { kind: 'movie' }] },
    { reference: { constructor: '1' }, masterId: null, loc: 0, candidates: [] },
  ]);
  expect((await service.get('/v1/products')).items).toEqual([]);
  expect((await service.post('/v1/match', { references: [] })).items).toEqual([]);
  for (const bad of [[{ title: {} }], ['x'], Array(1001).fill({})]) {
    expect((await service.request('POST', '/v1/match', { references: bad })).status).toBe(400);
  }
});

test('the titles and codes of a merged series lead to its survivor', async () => {
  await importMaster(
    service,
    `id,kind,title,season,episode_number,code:TMS
K,series,Kiln Masters,,,SH1
K1,episode,Kiln Masters,1,1,
K-old,series,Great Pottery Contest,,,SH2\n`,
  );
  await actOnGold(service, 'K-old', 'merge', { into: 'K' });
  const references = [{ code: 'SH1' }, { code: 'SH2' }, { title: 'Great Pottery Contest', season: 1, episode: 1 }, {}];
  const { items } = await service.post('/v1/match', { authority: 'TMS', references });
  expect(items.map(({ masterId }: any) => masterId)).toEqual(['K', 'K', 'K1', null]);
  expect(await found('q=K-old')).toContain('K');
});

test('the manifest leads to services that answer', async () => {
  const manifest = await client.get('');
  expect(manifest).toMatchObject({
    versions: ['0.2'],
    defaultTypes: expect.arrayContaining([{ id: 'movie', name: 'Movie' }]),
  });
  const ask = ({ service_url, service_path }: any, query: string) =>
    new Api(service_url, undefined).get(`${service_path}?${query}&spell=always&scoring=schema`);
  expect((await ask(manifest.suggest.entity, 'prefix=Harbour+Li')).result[0]).toMatchObject({
    name: expect.stringMatching(/^Harbour Lights \(\d{4}\)$/),
  });
  expect((await ask(manifest.suggest.entity, 'prefix=Harbour+Li&cursor=100')).result).toEqual([]);
  expect((await ask(manifest.suggest.type, 'prefix=mo')).result).toEqual([{ id: 'movie', name: 'Movie' }]);
  expect((await ask(manifest.suggest.property, 'prefix=brand')).result).toEqual([{ id: 'brand', name: 'brand' }]);
  expect((await ask(manifest.extend.propose_properties, 'type=movie')).properties).toContainEqual({
    id: 'year',
    name: 'Year',
  });
});

test('queries are answered by POST and by GET, and only a sure candidate is a match', async () => {
  const queries = form('queries', {
    q0: THING,
    q1: { query: 'Harbour Lights', type: 'movie', type_strict: 'should' },
    q2: { query: 'Harbour Lights', limit: 1 },
    q3: { query: 'Harbour Lights', type: ['episode'] },
  });
  const answer = await client.post('', queries);
  expect(answer.q0.result[0]).toMatchObject({
    id: 'E21',
    name: 'Friday Fright Night S2024 E21: The Thing',
    match: true,
  });
  expect(answer.q1.result.map(({ match }: any) => match)).toEqual([false, false]);
  expect([answer.q2.result.length, answer.q3.result.length]).toEqual([1, 0]);
  expect(await client.get(`?${queries}`)).toEqual(answer);
});

test.each(['', 'queries={', 'queries=[]', 'queries={"q":1}', 'queries={"q":{"properties":[1]}}', 'extend={"ids":[1]}'])(
  'a malformed form is refused: %s',
  async (body) => expect((await client.request('POST', '', body)).status).toBe(400),
);

test('columns of the master can be added to reconciled cells', async () => {
  const extend = form('extend', { ids: ['H1', 'E21', 'none'], properties: [{ id: 'year' }, { id: 'code:TMS' }] });
  expect((await client.post('', extend)).rows).toEqual({
    H1: { year: [{ int: 1961 }], 'code:TMS': [] },
    E21: { year: [], 'code:TMS': [{ str: 'EP21' }] },
    none: { year: [], 'code:TMS': [] },
  });
});

test('the preview may be framed, and shows a title as text', async () => {
  const { text, headers } = await client.request('GET', '/preview?id=X');
  expect(text).toContain('&lt;img src=x');
  expect(text).not.toContain('<img');
  expect(headers.get('x-frame-options')).toBeNull();
  expect(headers.get('content-security-policy')).toBe("default-src 'none'; style-src 'unsafe-inline'");
});

test('only these routes are open to other origins', async () => {
  const origin = async (api: Api, method: string, path: string) =>
    (await api.request(method, path)).headers.get('access-control-allow-origin');
  expect(await origin(client, 'GET', '')).toBe('*');
  expect(await origin(client, 'OPTIONS', '')).toBe('*');
  expect(await origin(client, 'OPTIONS', '/suggest/entity')).toBe('*');
  expect(await origin(service, 'GET', '/v1/master')).toBeNull();
});

test('a token is stored hashed, opens nothing else, and can be revoked; a key is no token', async () => {
  const url = (await service.cli('master', 'openrefine', 'intern')).stdout.trim();
  const token = url.split('/').at(-1)!;
  const holder = new Api(url, undefined);
  expect((await holder.request('GET', '')).status).toBe(200);
  expect((await new Api(service.url, token).request('GET', '/v1/master')).status).toBe(401);
  expect((await service.request('GET', `/reconcile/${service.key}`)).status).toBe(401);
  const { items } = await service.get('/v1/reconcile-tokens');
  await service.ok('DELETE', `/v1/reconcile-tokens/${items.at(-1).id}`);
  expect((await holder.request('GET', '')).status).toBe(401);
  const stored = JSON.stringify([
    items,
    await service.sql('table reconcile_token'),
    await service.sql('table audit_entry'),
  ]);
  expect(stored + service.process.stderr).not.toContain(token);
});
