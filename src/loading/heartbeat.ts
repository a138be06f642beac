import { type Database, sql } from '../platform/database/database.ts';
import { log } from '../platform/log.ts';

const BEAT_MS = 5000;
const ABANDONED_AFTER_SECONDS = 30;

/** Shows other workers that this one is alive, until it is disposed of. */
export function startHeartbeat(database: Database, batchId: number): Disposable {
  const beat = sql`update batch set heartbeat_at = now() where id = ${batchId} and status = 'loading'`;
  const warn = (err: unknown) => log.debug({ err, batchId }, 'A heartbeat was not recorded');
  return setInterval(() => void database.run(beat).catch(warn), BEAT_MS);
}

/**
 * A worker that is frozen or cut off keeps its transaction open, and with it the lock on its feed. Ending that
 * transaction rolls the load back, so that another worker can do it and the first cannot commit when it wakes.
 */
export async function endAbandonedLoads(database: Database, feedId: number): Promise<void> {
  const ended = await database.column<number>(sql`
    select id, pg_terminate_backend(pid) from batch join pg_stat_activity on pid = load_pid and xact_start <= started_at
    where feed_id = ${feedId} and status = 'loading'
      and heartbeat_at < now() - make_interval(secs => ${ABANDONED_AFTER_SECONDS})`);
  for (const batchId of ended) log.warn({ batchId }, 'A load was taken from a worker that has gone silent');
}
