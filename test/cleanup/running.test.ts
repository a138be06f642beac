import pg from 'pg';
import { poll } from '../../src/platform/poll.ts';
import { importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

/** Holds cleanup at the point where it has read its rows and is about to match them. */
async function holdCleanup() {
  const client = new pg.Client(service.env.DATABASE_URL);
  await client.connect();
  await client.query('begin; lock table series_alias');
  const waiter = `select from pg_locks where relation = 'series_alias'::regclass and not granted`;
  return {
    reached: () => poll(async () => (await client.query(waiter)).rowCount, AbortSignal.timeout(60_000)),
    release: () => client.end(),
  };
}

test('a cleanup that is already running overwrites no decision', async () => {
  const source = await newSource(service);
  const hold = await holdCleanup();
  await source.deliver(
    ['The Glass Orchard,,,1', 'Salt and Cinder,,,2', 'Kestrel Valley,1,1 - First Frost,4'],
    'wait=loaded',
  );
  await hold.reached();

  const { items } = await service.post('/v1/decisions', {
    decisions: [
      { key: source.keyOf('The Glass Orchard,,'), action: 'confirm', masterId: 'E22' },
      { key: source.keyOf('Salt and Cinder,,'), action: 'reject', masterId: 'M2' },
      { key: source.keyOf('Kestrel Valley,1,1 - First Frost'), action: 'absent' },
    ],
  });
  expect(items.map(({ status }: any) => status)).toEqual(['confirmed', 'unmatched', 'absent']);
  await hold.release();
  await service.idle();

  expect(await source.totals()).toEqual({ E22: 1, unresolved: 6 });
  expect((await source.history('Salt and Cinder,,')).map(({ after }) => after.masterId)).not.toContain('M2');
});

test('rows and gold rows that commit while cleanup runs are not missed', async () => {
  const source = await newSource(service);
  const hold = await holdCleanup();
  await source.deliver(['Latecomer,,,1'], 'wait=loaded');
  await hold.reached();
  const late = await source.deliver(['Salt and Cinder,,,2'], 'wait=loaded');
  await service.post('/v1/master/products', { masterId: 'LATE', title: 'Latecomer' });
  await hold.release();
  await service.idle();

  expect(await source.totals()).toEqual({ LATE: 1, M2: 2, unresolved: 0 });
  expect((await service.get(`/v1/batches/${late.id}`)).status).toBe('published');
});

test('a cleanup of several steps that is killed goes on where it was, and changes each row once', async () => {
  const source = await newSource(service);
  const hold = await holdCleanup();
  const batch = await source.deliver(
    Array.from({ length: 4000 }, (_, row) => `Zyx ${row},,,1`),
    'wait=loaded',
  );
  await hold.reached();
  await service.stop('SIGKILL');
  await hold.release();
  await service.start();
  await service.idle();

  expect((await service.get(`/v1/batches/${batch.id}`)).status).toBe('published');
  expect(await source.queue('limit=10000')).toHaveLength(4000);
  const changes = 'select count(*)::int from product_history join product on key = product_key where batch_id = $1';
  expect(await service.sql(changes, [batch.id])).toEqual([{ count: 4000 }]);
});
