import { Database, sql } from '../../src/platform/database/database.ts';
import { Jobs } from '../../src/platform/jobs/jobs.ts';
import { log } from '../../src/platform/log.ts';
import { poll } from '../../src/platform/poll.ts';
import { createDatabase } from '../support/service.ts';

test('a job that is still active after the queue’s server was lost does not hold up the next', async () => {
  log.level = 'silent';
  const database = new Database(await createDatabase());
  const jobs = await Jobs.connect(database, undefined);
  const released = Promise.withResolvers<void>();
  let runs = 0;
  const worker = jobs.work('rebuild', 2, () => (runs++, released.promise));
  const remindUntil = (count: number) => poll(async () => (jobs.remind('rebuild', 'all'), runs >= count));
  await remindUntil(1);

  await database.run(sql`
    select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`);
  await remindUntil(2);
  expect(runs).toBeGreaterThan(1);

  released.resolve();
  await worker.close();
  await jobs.close();
  await database.close();
});
