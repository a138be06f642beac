import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { fileIsGone } from '../batches/find-batch.ts';
import { refuseBatch } from '../batches/refuse-batch.ts';
import { Database, sql } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { isOutage } from '../platform/outage.ts';
import { poll } from '../platform/poll.ts';
import { messageOf, Problem } from '../platform/problem.ts';
import { Storage } from '../platform/storage/storage.ts';
import { Threads } from '../platform/threads/threads.ts';
import loadTask from './load.task.ts';

/** How long one feed keeps a worker before others get their turn. */
const TURN_MS = 1000;
/** How often a load may end in an unexpected error before its batch fails. */
const MOST_ERRORS = 3;

interface Waiting {
  id: number;
  storedFile: string | null;
}

/** Loads the batches of a feed, which is the job's subject, one at a time in the order of their registration. */
@Injectable()
@Handles('load')
export class LoadHandler implements JobHandler, BeforeApplicationShutdown {
  readonly concurrency = 3;
  private readonly running = new Set<number>();
  private readonly errors = new Map<number, number>();
  private isStopping = false;

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly storage: Storage,
    private readonly threads: Threads,
  ) {}

  pending(): Promise<string[]> {
    return this.database.column(
      sql`select distinct feed_id::text from batch where status in ('registered', 'loading')`,
    );
  }

  async run(subject: string): Promise<void> {
    const feedId = Number(subject);
    if (await this.takeTurn(feedId)) this.jobs.wake('load', feedId);
    // Once a turn, so that a stream's many small batches are cleaned together and leave the loads their time.
    this.jobs.wake('cleanup');
  }

  /** A load that a shutdown cuts off is no fault of its batch. */
  async beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await this.forgive([...this.running]);
  }

  /** Tells whether the turn ran out before the feed's batches did. */
  private async takeTurn(feedId: number): Promise<boolean> {
    for (const start = performance.now(); performance.now() - start < TURN_MS;) {
      const batch = await this.database.first<Waiting>(sql`
        select id, stored_file as "storedFile" from batch
        where feed_id = ${feedId} and status in ('registered', 'loading') order by id limit 1`);
      if (!batch || this.isStopping || !(await this.load(feedId, batch))) return false;
    }
    return true;
  }

  private async load(feedId: number, { id, storedFile }: Waiting): Promise<boolean> {
    this.running.add(id);
    try {
      if (storedFile === null) throw fileIsGone(id);
      await using file = await this.storage.fetch(storedFile);
      const isSettled = await this.threads.run(loadTask, { feedId, batchId: id, path: file.path });
      this.errors.delete(id);
      return isSettled;
    } catch (error) {
      if (isOutage(error)) await poll(async () => this.isStopping || (await this.forgive([id])));
      else if (!this.isStopping) await this.countError(id, error);
      throw error;
    } finally {
      this.running.delete(id);
    }
  }

  private async countError(batchId: number, error: unknown): Promise<void> {
    const errors = (this.errors.get(batchId) ?? 0) + 1;
    this.errors.set(batchId, errors);
    if (errors < MOST_ERRORS) return;
    this.errors.delete(batchId);
    const message = `The load failed ${errors} times: ${messageOf(error)}`;
    await refuseBatch(this.database, batchId, new Problem('unreadable', 'load-failed', message));
  }

  /** Gives false while the database cannot be reached. */
  private forgive(batchIds: number[]): Promise<boolean> {
    return this.database.run(sql`update batch set attempts = 0 where id = any(${batchIds})`).then(
      () => true,
      () => false,
    );
  }
}
