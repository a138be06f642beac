import { log } from '../log.ts';
import { PROCESS_NAME } from '../process-name.ts';
import { createPool, sql } from './database.ts';

const BEAT_MS = 2000;
const FROZEN_AFTER = '20 seconds';
const SUFFIX = ' pulse';

/** Running it is this process's beat. It also ends the transactions of every process whose own beat has stopped. */
const BEAT = sql`
  select pg_terminate_backend(holder.pid)
  from pg_stat_activity holder
  join (
    select application_name from pg_stat_activity
    where datname = current_database() and usename = current_user
    group by 1 having max(state_change) < now() - ${FROZEN_AFTER}::interval
  ) silent on silent.application_name = holder.application_name || ${SUFFIX}
  where holder.xact_start is not null and holder.usename = current_user`;

/**
 * A process that is frozen or cut off keeps its connections, and with them its locks. Ending its transactions passes
 * its work to another process, and leaves it nothing to commit if it thaws.
 */
export function startPulse(databaseUrl: string): AsyncDisposable {
  const pool = createPool({
    connectionString: databaseUrl,
    application_name: PROCESS_NAME + SUFFIX,
    max: 1,
    idleTimeoutMillis: 0,
  });
  const beat = async () => {
    if (pool.waitingCount > 0) return;
    try {
      const { rowCount } = await pool.query(BEAT.text, BEAT.values);
      if (rowCount)
        log.warn({ transactions: rowCount }, 'Ended the transactions of a process that has stopped answering');
    } catch (err) {
      log.debug({ err }, 'A beat was missed');
    }
  };
  const timer = setInterval(() => void beat(), BEAT_MS);
  void beat();
  return {
    [Symbol.asyncDispose]() {
      clearInterval(timer);
      return pool.end();
    },
  };
}
