import pg from 'pg';
import { poll } from '../../src/platform/poll.ts';
import { csv, DAILY, newFeed } from '../support/deliveries.ts';
import { queryAs } from '../support/reports.ts';
import { useService } from '../support/service.ts';

const service = useService({ TZ: 'Pacific/Auckland' });
let url: string;

async function ask(query: string) {
  await service.idle();
  return queryAs(url, query);
}

beforeAll(async () => ({ url } = await service.get('/v1/bi-login')));

test('the views can be read before there is any feed', async () => {
  expect(await ask('select * from totals join dates using (day) join feeds using (feed)')).toEqual([]);
});

test('totals credit a gold product as the API does, and follow the threshold and withdrawals', async () => {
  await service.post('/v1/master?filename=m.csv&wait=true', 'id,title,genre\nM1,Harbour Lights,Drama\nM2,Salt Road,\n');
  const feed = await newFeed(service);
  await feed.load(
    csv('Harbour Lights,2026-03-01,GB,5.25', 'Harbour Lights,2026-03-02,IE,4', 'Qzx Vvk,2026-03-01,GB,7'),
  );
  const { id } = await feed.load(csv('Salt Road,2026-03-03,GB,100'));
  const setLoc = async (loc: number) => {
    await service.idle();
    await service.sql(`
      set goldkey.actor = 'test'; set goldkey.reason = 'test';
      update product set loc = ${loc} where master_id = 'M1' and status <> 'gold'`);
  };
  const expectAgreement = async (expected: object) => {
    for (const view of ['totals', `facts."${feed.name}"`]) {
      const rows = await ask(`
        select coalesce(master_id, 'unresolved') as id, sum(views) from ${view} t left join products on key = t.gold_key group by 1`);
      expect(Object.fromEntries(rows.map(({ id, sum }) => [id, Number(sum)]))).toEqual(expected);
    }
    const { items, unresolved } = await service.get('/v1/analytics?measures=views&by=gold');
    const credited = Object.fromEntries(items.map(({ masterId, views }: any) => [masterId, views]));
    expect({ ...credited, unresolved: unresolved.views }).toEqual(expected);
  };

  await service.post(`/v1/batches/${id}/withdraw?wait=true`);
  await setLoc(95);
  await expectAgreement({ M1: 9.25, unresolved: 7 });
  await setLoc(94);
  await expectAgreement({ unresolved: 16.25 });
  await service.sql('update warehouse set accept_threshold = 90');
  await expectAgreement({ M1: 9.25, unresolved: 7 });
  expect(
    await ask("select attributes ->> 'genre' as genre from products where master_id = 'M1' and status = 'gold'"),
  ).toEqual([{ genre: 'Drama' }]);
});

test('every kind of measure reads as its value, on the reporting day', async () => {
  await service.sql("update warehouse set time_zone = 'America/New_York', day_start_hour = 6");
  const of = (aggregate: string, more = {}) => ({ column: 'value', aggregate, ...more });
  await service.put('/v1/feeds/ticks', {
    authority: 'TICKS',
    time: { column: 'at', grain: 'event' },
    measures: {
      size: { column: 'size' },
      high: of('max'),
      close: of('last'),
      mean: of('avg', { weight: 'size' }),
      reach: of('none'),
    },
  });
  const file = 'at,size,value\n2026-03-02T10:59:00Z,1,2\n2026-03-01T12:00:00Z,3,6\n2026-03-02T11:00:00Z,2,9\n';
  await service.post('/v1/feeds/ticks/batches?wait=true', file);
  expect(
    await ask("select day, facts, high, close, mean, mean_weight, reach from totals where feed = 'ticks' order by day"),
  ).toEqual([
    { day: '2026-03-01', facts: '2', high: '6', close: '2', mean: '5', mean_weight: '4', reach: null },
    { day: '2026-03-02', facts: '1', high: '9', close: '9', mean: '9', mean_weight: '2', reach: '9' },
  ]);
  expect((await ask('select day from facts.ticks order by line')).map(({ day }) => day)).toEqual([
    '2026-03-01',
    '2026-03-01',
    '2026-03-02',
  ]);
});

test('users’ names stay names, whatever they collide with', async () => {
  const attributes = {
    constructor: { column: 'market' },
    gold_key: { column: 'market' },
    'Größe-select': { column: 'market' },
  };
  const longName = 'é'.repeat(40);
  for (const name of ['Odd.name-1', longName]) await service.put(`/v1/feeds/${name}`, { ...DAILY, attributes });
  await service.post('/v1/feeds/Odd.name-1/batches?wait=true', csv('Salt Road,2026-03-01,GB,1'));
  const columns = 'constructor, gold_key_, "Größe-select"';
  for (const view of ['facts."Odd.name-1"', "totals where feed = 'Odd.name-1'"]) {
    expect((await ask(`select ${columns} from ${view}`)).map(Object.values)).toEqual([['GB', 'GB', 'GB']]);
  }
  const [{ id }] = await service.sql('select id from feed where name = $1', [longName]);
  expect(await ask(`select * from facts."feed ${id}"`)).toEqual([]);
});

test('views follow a feed that is redefined, and keep the views that others built on them', async () => {
  const feed = await newFeed(service, { measures: { plays: { column: 'views' } } });
  await service.idle();
  await feed.define({
    time: { column: 'date', grain: 'week' },
    measures: { plays: { column: 'views', aggregate: 'last' } },
  });
  await feed.load(csv('Salt Road,2026-03-02,GB,3'));
  await service.idle();
  await service.sql('create view own_view as select sum(plays) from star.totals');

  const { definition } = await service.get(`/v1/feeds/${feed.name}`);
  await service.put(`/v1/feeds/${feed.name}`, {
    ...definition,
    attributes: { ...DAILY.attributes, device: { constant: 'tv' } },
  });
  await feed.load(csv('Salt Road,2026-03-09,GB,4'));
  expect(await ask(`select last_day, device, plays from totals where feed = '${feed.name}' order by day`)).toEqual([
    { last_day: '2026-03-08', device: null, plays: '3' },
    { last_day: '2026-03-15', device: 'tv', plays: '4' },
  ]);
  expect(await service.sql('select * from own_view')).toEqual([{ sum: '7' }]);
});

test('a long query on the totals holds up neither a new feed nor its loads', async () => {
  const reader = new pg.Client(url);
  await reader.connect();
  await reader.query('begin; select count(*) from totals');
  const feed = await newFeed(service);
  await service.post(`/v1/feeds/${feed.name}/batches?wait=true`, csv('Salt Road,2026-03-01,GB,8'));
  await poll(async () => (await service.sql('select to_regclass($1) as view', [`facts."${feed.name}"`]))[0].view);
  await reader.end();
  expect(await ask(`select views from totals where feed = '${feed.name}'`)).toEqual([{ views: '8' }]);
});
