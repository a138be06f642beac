import type { EventEmitter } from 'node:events';
import { type BackendFactory, createPostgresBackend, createRedisBackend, Queue, runMigrations, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type pg from 'pg';
import { createPool, type Database, sql } from '../database/database.ts';
import { log } from '../log.ts';
import { PROCESS_NAME } from '../process-name.ts';
import { EVERYTHING, JOB_NAMES, type JobName } from './job-names.ts';

interface JobData {
  subject: string;
}

const JOB_OPTIONS = {
  attempts: 4,
  backoff: { type: 'exponential', delay: 250 },
  removeOnComplete: true,
  removeOnFail: true,
};

/** BullMQ, on Redis or on PostgreSQL. */
export class Jobs {
  private readonly connection: Redis | pg.Pool;
  private readonly place: { connection: Redis | pg.Pool; prefix?: string };
  private readonly backend: BackendFactory<never, Redis | pg.Pool>;
  private readonly queues = new Map<JobName, Pick<Queue<JobData>, 'add' | 'close'>>();
  private lostConnections = 0;
  private isClosed = false;
  /** A connection that is still closing may hear that the embedded server stops. */
  private readonly warn = (err: unknown) =>
    log[this.isClosed ? 'debug' : 'warn']({ err }, 'The queue cannot be reached');

  private constructor(connection: Redis | pg.Pool, backend: unknown, prefix?: string) {
    this.connection = connection;
    // Every queue and every worker listens to the one connection.
    connection.setMaxListeners(10 * JOB_NAMES.length);
    (connection as EventEmitter).on('error', this.warn).on('error', () => this.lostConnections++);
    this.place = prefix ? { connection, prefix } : { connection };
    this.backend = backend as typeof this.backend;
  }

  static async connect(database: Database, redisUrl: string | undefined): Promise<Jobs> {
    if (redisUrl) {
      const redis = new Redis(redisUrl, { maxRetriesPerRequest: null });
      // Several warehouses may share one Redis.
      const { id } = await database.one<{ id: string }>(sql`select id from warehouse`);
      return new Jobs(redis, createRedisBackend, `goldkey-${id}`);
    }
    // A wake-up that a crash loses is repeated by the sweep, so the queue need not wait for the disk.
    const options = '-c search_path=bullmq -c synchronous_commit=off';
    // Each worker keeps one connection to listen on.
    const pool = createPool({ connectionString: database.url, options, max: JOB_NAMES.length + 4 });
    const client = await pool.connect();
    await runMigrations(client).finally(() => client.release());
    return new Jobs(pool, createPostgresBackend);
  }

  /** Call it after the work is committed. It never fails or waits, since the sweep finds whatever is missed. */
  wake(name: JobName, subject: string | number = EVERYTHING): void {
    this.add(name, String(subject), true);
  }

  /** Like `wake`, but content with a run that is already under way. */
  remind(name: JobName, subject: string): void {
    this.add(name, subject, false);
  }

  work(name: JobName, concurrency: number, run: (subject: string) => Promise<void>): { close(): Promise<void> } {
    // Handlers count their own attempts in PostgreSQL, so a stall is never a reason to fail a job.
    const options = { ...this.place, concurrency, maxStalledCount: 1000 };
    return new Worker(name, ({ data }) => run((data as JobData).subject), options, this.backend).on('error', this.warn);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.queues.values().map((queue) => queue.close()));
    if (this.connection instanceof Redis) this.connection.disconnect();
    else await this.connection.end();
  }

  private add(name: JobName, subject: string, keepLastIfActive: boolean): void {
    const queue = this.queues.getOrInsertComputed(name, () =>
      new Queue(name, this.place, this.backend).on('error', this.warn),
    );
    // A job that a dead process left active, or whose end a crashed server forgot, must not hold up its successor.
    const deduplication = { id: `${PROCESS_NAME}-${this.lostConnections}-${subject}`, keepLastIfActive };
    queue.add(name, { subject }, { ...JOB_OPTIONS, deduplication }).catch(this.warn);
  }
}
