import { useService } from './support/service.ts';

const service = useService();
const [TMS_KEY, PANEL_KEY, GOLD_KEY] = ['413102387958622693', '-5223191229928899480', '-4917001878256790602'];

const MASTER = `id,kind,title,season,episode_number,episode_title,year,code:TMS
E21,episode,Friday Fright Night,3,21,The Thing,2024,SRS00928|SEA0243|MOV09382
E22,episode,Friday Fright Night,3,22,The Cellar,2024,
`;

const feedOf = (authority: string) => ({
  authority,
  product: { title: 'Program', season: 'Season', episode: 'Episode' },
  time: { column: 'Date', grain: 'day' },
  measures: { views: { column: 'Viewers' } },
});
const file = (...rows: string[]) => ['Program,Season,Episode,Date,Viewers', ...rows].join('\n');

const totals = () => service.get('/v1/analytics?measures=views&by=gold');

/** With each row's place and the transaction that wrote it, so that even an update to the same values would show. */
const storedFacts = () =>
  service.sql(`
    select ctid::text, xmin::text, xmax::text, record_send(fact) from rungs.facts_1 fact
    union all select ctid::text, xmin::text, xmax::text, record_send(fact) from rungs.facts_2 fact order by 4`);

beforeAll(async () => {
  await service.post('/v1/master?filename=master.csv&wait=true', MASTER);
  await service.put('/v1/feeds/boxes', feedOf('TMS'));
  await service.put('/v1/feeds/panel', feedOf('PC&S'));
  await service.post(
    '/v1/feeds/boxes/batches?filename=b.csv&wait=true',
    file('SRS00928,SEA0243,MOV09382,2024-10-04,100'),
  );
  const rows = ['Friday Fright Night,2024,21 – The Thing,2024-10-04,50', 'Paid Programming,,,2024-10-04,7'];
  await service.post('/v1/feeds/panel/batches?filename=p.csv&wait=true', file(...rows));
});

test('two sources’ names for one episode are two dimension rows with one gold key', async () => {
  const gold = {
    goldKey: GOLD_KEY,
    masterId: 'E21',
    status: 'matched',
    title: 'Friday Fright Night',
    episodeTitle: 'The Thing',
  };
  expect(await service.get(`/v1/products/${TMS_KEY}`)).toMatchObject({
    ...gold,
    key: TMS_KEY,
    loc: 100,
    raw: { title: 'SRS00928' },
  });
  expect(await service.get(`/v1/products/${PANEL_KEY}`)).toMatchObject({
    ...gold,
    key: PANEL_KEY,
    raw: { episode: '21 – The Thing' },
  });
  expect(await totals()).toMatchObject({
    items: [{ masterId: 'E21', title: 'Friday Fright Night', views: 150 }],
    next: null,
    unresolved: { views: 7 },
    total: { views: 157 },
  });
});

test('a correction moves the gold totals, and the atomic facts stay byte for byte the same', async () => {
  const before = await storedFacts();
  expect(before).toHaveLength(3);
  await service.post(`/v1/products/${PANEL_KEY}/decisions?wait=true`, { action: 'confirm', masterId: 'E22' });

  expect(await totals()).toMatchObject({
    items: [
      { masterId: 'E21', views: 100 },
      { masterId: 'E22', views: 50 },
    ],
    total: { views: 157 },
  });
  await service.post('/v1/aggregates/rebuild?full=true&wait=true');
  expect(await storedFacts()).toEqual(before);
});

test('a write that is not waited for answers 202, and the service then goes idle with it done', async () => {
  const { status, body } = await service.request(
    'POST',
    '/v1/feeds/panel/batches',
    file('Paid Programming,,,2024-10-05,3'),
  );
  expect(status).toBe(202);
  await service.idle();
  expect(await service.get(`/v1/batches/${body.id}`)).toMatchObject({
    status: 'published',
    rows: 1,
    totals: { views: 3 },
  });
});

test('verify passes, and fails once a fact has been tampered with', async () => {
  expect(await service.cli('verify')).toMatchObject({ code: 0 });
  await service.sql('update rungs.facts_1 set m1 = m1 + 1');
  expect(await service.cli('verify')).toMatchObject({ code: 1, stdout: expect.stringContaining('FAILED') });
});
