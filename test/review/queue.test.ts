import { importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

test('a small warehouse with only sure matches has nothing to review', async () => {
  const source = await newSource(service);
  await source.load('The Glass Orchard,,,5', 'Kestrel Valley,1,2 - The Long Thaw,7');
  expect(await service.get('/v1/reviews')).toEqual({ items: [], next: null });
});

test('a row shows its raw values, its audience and its candidates with reasons', async () => {
  const source = await newSource(service);
  await source.load('Harbour Lights,1,1,40');
  await source.load('Harbour Lights,1,1,2.5');
  const [row] = await source.queue();
  expect(row).toMatchObject({
    key: source.keyOf('Harbour Lights,1,1'),
    raw: { title: 'Harbour Lights', season: '1', episode: '1' },
    cause: 'doubtful',
    feeds: [source.name],
    audience: [{ measure: 'views', amount: 42.5 }],
  });
  const remake = row.candidates.find(({ masterId }: any) => masterId === 'NEW1');
  expect(remake).toMatchObject({ title: 'Harbour Lights', seriesId: 'NEW', episodeTitle: 'Pilot', year: 2021 });
  expect(remake.loc).toBeGreaterThan(0);
  expect(remake.reasons).not.toEqual([]);
});

test('the order follows the audience through loads, replacements and withdrawals', async () => {
  const source = await newSource(service, { overlap: 'replace' });
  await source.load('Aardvark Hour,,,30', 'Bison Hour,,,20', 'Coyote Hour,,,10');
  expect(await source.waitingTitles()).toEqual(['Aardvark Hour', 'Bison Hour', 'Coyote Hour']);
  await source.load('Coyote Hour,,,15');
  expect(await source.waitingTitles()).toEqual(['Aardvark Hour', 'Coyote Hour', 'Bison Hour']);

  const correction = await source.deliver(['Bison Hour,,,99'], 'wait=true', 1);
  expect(await source.waitingTitles()).toEqual(['Bison Hour', 'Coyote Hour']);
  await service.post(`/v1/batches/${correction.id}/withdraw?wait=true`);
  expect((await source.queue()).map(({ audience }) => audience[0].amount)).toEqual([30, 25, 20]);
});

test('feeds of one measure are compared by amount, and other measures by their share', async () => {
  const measured = (name: string, more = {}) =>
    newSource(service, { measures: { [name]: { column: 'views', ...more } } });
  const [small, large] = [await measured('plays'), await measured('plays')];
  const [seconds, rated] = [await measured('seconds'), await measured('rating', { aggregate: 'max' })];
  await small.load('Small Fry,,,10');
  await large.load('Big Fish,,,600', 'Middling Fish,,,390');
  await seconds.load('The Glass Orchard,,,9000000', 'Long Evening,,,1000000');
  await rated.load('Rated Once,,,1', ...Array(39).fill('Salt and Cinder,,,5'));

  const feeds = [small, large, seconds, rated].map(({ name }) => name).join();
  const { items } = await service.get(`/v1/reviews?feed=${feeds}`);
  expect(items.map(({ raw }: any) => raw.title)).toEqual([
    'Big Fish',
    'Middling Fish',
    'Long Evening',
    'Rated Once',
    'Small Fry',
  ]);
  expect(items[3].audience).toEqual([{ measure: null, amount: 1 }]);
});

test('pages give each row and each group once, also among equal audiences', async () => {
  const source = await newSource(service);
  await source.load(...Array.from({ length: 11 }, (_, i) => `Zzyzx ${'q'.repeat(i + 1)},,,${i % 2}`));
  for (const path of ['/v1/reviews', '/v1/reviews/groups']) {
    const paged = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const page: any = await service.get(`${path}?feed=${source.name}&limit=3${cursor && `&cursor=${cursor}`}`);
      paged.push(...page.items);
      cursor = page.next;
    }
    expect(paged).toHaveLength(11);
    expect(paged).toEqual((await service.get(`${path}?feed=${source.name}`)).items);
  }
});

test('rows are filtered by status and LOC, and grouped by the source’s title', async () => {
  const source = await newSource(service);
  await source.load('Harbour Lights,1,1,6', 'HARBOUR LIGHTS,1,2,5', 'Quizzical Yaks,,,8');
  expect(await source.waitingTitles('maxLoc=5&status=unmatched')).toEqual(['Quizzical Yaks']);
  expect(await source.waitingTitles('minLoc=6')).toEqual(['Harbour Lights', 'HARBOUR LIGHTS']);
  expect(await source.waitingTitles('status=absent')).toEqual([]);
  expect((await service.request('GET', '/v1/reviews?feed=nope')).status).toBe(404);

  const { items } = await service.get(`/v1/reviews/groups?feed=${source.name}`);
  expect(items).toMatchObject([
    { title: 'Harbour Lights', authority: source.authority, rows: 2, audience: [{ amount: 11 }] },
    { title: 'Quizzical Yaks', rows: 1, series: null },
  ]);
  expect(await source.queue(`group=${items[0].group}`)).toHaveLength(2);
});
