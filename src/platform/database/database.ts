import pg from 'pg';
import sql, { type Sql } from 'sql-template-tag';
import { log } from '../log.ts';
import { PROCESS_NAME } from '../process-name.ts';

export { bulk, empty, join, raw, Sql } from 'sql-template-tag';
export { sql };

export type Isolation = 'read committed' | 'repeatable read' | 'repeatable read read only';

const DEADLOCK = '40P01';
const SERIALIZATION_FAILURE = '40001';
const ATTEMPTS = 5;

export const SESSION_OPTIONS = [
  // No answer may depend on the server's own zone or date style.
  '-c TimeZone=UTC -c DateStyle=ISO',
  '-c jit=off -c work_mem=64MB -c random_page_cost=1.1',
  // A long statement whose process was killed would otherwise run on, holding its locks.
  '-c client_connection_check_interval=1s -c tcp_keepalives_idle=60',
].join(' ');

// A date stays `YYYY-MM-DD`; pg would make it midnight in this process's zone.
pg.types.setTypeParser(pg.types.builtins.DATE, (text) => text);

/** The SQLSTATE of an error from PostgreSQL. */
export const sqlStateOf = (error: unknown): string | undefined =>
  error instanceof pg.DatabaseError ? error.code : undefined;

/** Runs SQL on the pool or inside a transaction. `bigint` and `numeric` values arrive as strings. */
export abstract class Queryable {
  abstract readonly client: pg.Pool | pg.PoolClient;

  async rows<Row>({ text, values }: Sql): Promise<Row[]> {
    return (await this.client.query(text, values)).rows as Row[];
  }

  async first<Row>(query: Sql): Promise<Row | undefined> {
    return (await this.rows<Row>(query))[0];
  }

  /** For a query that always gives a row. */
  async one<Row>(query: Sql): Promise<Row> {
    const row = await this.first<Row>(query);
    if (row === undefined) throw new Error(`No row from: ${query.text}`);
    return row;
  }

  /** The first column of every row. */
  async column<Value>({ text, values }: Sql): Promise<Value[]> {
    return (await this.client.query<[Value]>({ text, values, rowMode: 'array' })).rows.map(([value]) => value);
  }

  async exists(query: Sql): Promise<boolean> {
    return (await this.one<{ exists: boolean }>(sql`select exists (${query})`)).exists;
  }

  /** Gives the number of rows that the statement touched. */
  async run({ text, values }: Sql): Promise<number> {
    return (await this.client.query(text, values)).rowCount ?? 0;
  }
}

export class Transaction extends Queryable {
  readonly client: pg.PoolClient;

  constructor(client: pg.PoolClient) {
    super();
    this.client = client;
  }

  /** Waits for the named lock and holds it until the transaction ends. */
  async lock(name: string, mode: 'exclusive' | 'shared' = 'exclusive'): Promise<void> {
    await this.run(
      mode === 'shared'
        ? sql`select pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`
        : sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`,
    );
  }

  /** Takes the named lock unless another transaction holds it. */
  tryLock(name: string): Promise<boolean> {
    return this.exists(sql`select where pg_try_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }
}

/** A pool whose broken connections fail their queries and are replaced, and never end the process. */
export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({ application_name: PROCESS_NAME, keepAlive: true, idleTimeoutMillis: 60_000, ...config });
  pool.on('error', (err) => log[pool.ending ? 'debug' : 'warn']({ err }, 'An idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', (err) => log.debug({ err }, 'A database connection was lost')));
  return pool;
}

export class Database extends Queryable {
  readonly client: pg.Pool;
  readonly url: string;

  constructor(url: string, connections = 16) {
    super();
    this.url = url;
    this.client = createPool({ connectionString: url, options: SESSION_OPTIONS, max: connections });
  }

  /** Commits when `work` returns. After a deadlock or a serialization failure `work` runs again from its start. */
  async transaction<T>(work: (tx: Transaction) => Promise<T>, isolation: Isolation = 'read committed'): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const client = await this.client.connect();
      try {
        await client.query(`begin isolation level ${isolation}`);
        const result = await work(new Transaction(client));
        const { command } = await client.query('commit');
        // PostgreSQL answers COMMIT with ROLLBACK, and no error, once any statement has failed.
        if (command !== 'COMMIT') throw new Error('A transaction was rolled back by an error that went unreported.');
        client.release();
        return result;
      } catch (error) {
        await client.query('rollback').then(
          () => client.release(),
          () => client.release(true),
        );
        const state = sqlStateOf(error);
        if (attempt === ATTEMPTS || (state !== DEADLOCK && state !== SERIALIZATION_FAILURE)) throw error;
      }
    }
  }

  close(): Promise<void> {
    return this.client.end();
  }
}
