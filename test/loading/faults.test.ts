import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { poll } from '../../src/platform/poll.ts';
import { csv, newFeed } from '../support/deliveries.ts';
import { GoldkeyProcess } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const outcomeOf = (id: number) => service.request('GET', `/v1/batches/${id}/outcome?wait=loaded`);
const BLOCKED_LOADS = `pg_stat_activity where datname = current_database() and wait_event = 'relation' and query like 'copy%'`;
const untilBlocked = () =>
  poll(async () => (await service.sql(`select pid from ${BLOCKED_LOADS}`))[0]?.pid, AbortSignal.timeout(20_000));

/** A feed whose first load stops in its midst until `release`. */
async function stalledLoad() {
  const feed = await newFeed(service);
  await service.idle();
  const blocker = new pg.Client(service.env.DATABASE_URL);
  await blocker.connect();
  await blocker.query(`begin; lock rungs.core_${feed.id} in share mode`);
  const deliver = (row: string) => service.post(`/v1/feeds/${feed.name}/batches`, csv(row));
  const { id } = await deliver('A,2026-03-01,GB,7');
  await untilBlocked();
  return { feed, id, deliver, release: () => blocker.end() };
}

test('a load that is killed is done again, and counted once', async () => {
  const { feed, id, release } = await stalledLoad();
  await service.stop('SIGKILL');
  await release();
  await service.start();
  expect((await outcomeOf(id)).body).toMatchObject({ rows: 1 });
  expect(await service.sql(`select m1 from rungs.facts_${feed.id}`)).toEqual([{ m1: '7' }]);
});

test('lost connections never fail a batch', async () => {
  const { feed, id, release } = await stalledLoad();
  for (let outage = 0; outage < 4; outage++) {
    await service.sql('select pg_terminate_backend($1, 5000)', [await untilBlocked()]);
  }
  await release();
  expect((await outcomeOf(id)).status).toBe(200);
  expect(await feed.total()).toBe(7);
});

describe('a load of many pieces', () => {
  const ROWS = 120_000;
  const file = csv(Array.from({ length: ROWS }, (_, row) => `Title ${row % 50},2026-03-01,GB,1`).join('\n'));

  /** Runs a statement in the server when it is halfway through the facts, for the first few attempts. */
  async function deliverWithFault(statement: string, attempts: number) {
    const feed = await newFeed(service);
    await service.idle();
    await service.sql(`
      create sequence faults_${feed.id};
      create function fault_${feed.id}() returns trigger language plpgsql as $$
      begin if nextval('faults_${feed.id}') <= ${attempts} then ${statement}; end if; return new; end $$;
      create trigger fault before insert on rungs.facts_${feed.id}
      for each row when (new.line = ${ROWS / 2}) execute function fault_${feed.id}()`);
    return { feed, answer: await service.request('POST', `/v1/feeds/${feed.name}/batches?wait=true`, file) };
  }

  test.each([
    ['an error', `raise 'A fault in the midst'`],
    ['a lost connection', 'perform pg_terminate_backend(pg_backend_pid()), pg_sleep(5)'],
  ])('counts once after %s in its midst', async (_, statement) => {
    const { feed, answer } = await deliverWithFault(statement, 1);
    expect([answer.body.rows, await feed.total()]).toEqual([ROWS, ROWS]);
    expect(await service.sql(`select last_value from faults_${feed.id}`)).toEqual([{ last_value: '2' }]);
  });

  test('fails with the server’s reason if that lasts, and leaves no fact', async () => {
    const { feed, answer } = await deliverWithFault(`raise 'A fault in the midst'`, 100);
    expect(answer.body).toMatchObject({ code: 'load-failed', detail: expect.stringContaining('A fault in the midst') });
    expect(await service.sql(`select from rungs.facts_${feed.id}`)).toEqual([]);
  });
});

test('batches that keep failing end with their reason, and hold up no other', async () => {
  const { feed, deliver, release } = await stalledLoad();
  const [lost, deadly, sound] = [
    await deliver('A,2026-03-02,GB,100'),
    await deliver('A,2026-03-03,GB,100'),
    await deliver('A,2026-03-04,GB,1'),
  ];
  const [{ stored_file }] = await service.sql('select stored_file from batch where id = $1', [lost.id]);
  rmSync(join(service.env.GOLDKEY_DATA_DIR!, stored_file));
  await service.sql('update batch set attempts = 12 where id = $1', [deadly.id]);
  await release();
  expect((await outcomeOf(lost.id)).body).toMatchObject({
    code: 'load-failed',
    detail: expect.stringContaining('ENOENT'),
  });
  expect((await outcomeOf(deadly.id)).body).toMatchObject({ code: 'load-failed' });
  expect((await outcomeOf(sound.id)).status).toBe(200);
  expect(await feed.total()).toBe(8);
});

test('another worker takes over from one that is frozen, which then adds nothing', async () => {
  const { feed, release } = await stalledLoad();
  service.process.child.kill('SIGSTOP');
  await release();
  const worker = new GoldkeyProcess(['worker', '--queues', 'load'], service.env);
  try {
    await poll(async () => (await feed.total()) === 7, AbortSignal.timeout(60_000));
  } finally {
    service.process.child.kill('SIGCONT');
    await worker.stop();
  }
  await service.idle();
  expect(await service.sql(`select m1 from rungs.facts_${feed.id}`)).toEqual([{ m1: '7' }]);
});
