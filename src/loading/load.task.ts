import { refuseBatch } from '../batches/refuse-batch.ts';
import type { Terms } from '../batches/terms.ts';
import type { FeedDefinition } from '../feeds/definition.ts';
import { feedById, loadLockOf } from '../feeds/find-feed.ts';
import { type Database, sql } from '../platform/database/database.ts';
import { log } from '../platform/log.ts';
import { Problem } from '../platform/problem.ts';
import { defineTask } from '../platform/threads/task.ts';
import { InferredRows } from './inferred-rows.ts';
import { loadBatch } from './load-batch.ts';

const PROGRESS_INTERVAL_MS = 250;
/** So many loads of one batch may end with their process before the batch is taken to be the cause. */
const MOST_ATTEMPTS = 12;

export interface LoadOrder {
  feedId: number;
  batchId: number;
  path: string;
}

interface Claimed {
  attempts: number;
  filename: string | null;
  terms: Terms;
  definition: FeedDefinition;
}

/** Commits apart from the load, so that the attempt is counted even if the load takes the process down. */
const claim = (database: Database, batchId: number) =>
  database.first<Claimed>(sql`
    update batch b
    set status = 'loading', attempts = attempts + 1, load_no = nextval('load_no'), started_at = now(), progress = 0
    from feed_version v, set_config('synchronous_commit', 'off', true)
    where b.id = ${batchId} and b.status in ('registered', 'loading')
      and v.feed_id = b.feed_id and v.version = b.feed_version
    returning attempts, filename, terms, definition`);

function progressReporter(database: Database, batchId: number): (share: number) => void {
  let reportedAt = performance.now();
  return (share) => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = performance.now();
    database
      .run(sql`update batch set progress = ${share} where id = ${batchId} and status = 'loading'`)
      .catch((err: unknown) => log.debug({ err, batchId }, 'The progress of a load was not recorded'));
  };
}

/** Takes a batch to `loaded`, `rejected` or `failed`. Gives false if another process is busy with its feed. */
export default defineTask(import.meta.url, ({ feedId, batchId, path }: LoadOrder, { database }) =>
  database.transaction(async (tx) => {
    if (!(await tx.tryLock(loadLockOf(feedId)))) return false;
    const claimed = await claim(database, batchId);
    if (!claimed) return true;
    const { attempts, filename, terms, definition } = claimed;
    const current = await feedById(tx, feedId);
    // All of a feed's slices are cut alike, whichever version reads their rows.
    const feed = { ...current, definition: { ...definition, sliceBy: current.definition.sliceBy } };
    await InferredRows.prepare(tx);
    await tx.run(sql`savepoint load`);
    try {
      if (attempts > MOST_ATTEMPTS) {
        const message = `The process that loaded it ended ${MOST_ATTEMPTS} times, perhaps for lack of memory.`;
        throw new Problem('unreadable', 'load-failed', message);
      }
      await loadBatch(tx, { batchId, feed, path, filename, terms, onProgress: progressReporter(database, batchId) });
      log.info({ batchId, feed: feed.name }, 'A batch was loaded');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await tx.run(sql`rollback to load`);
      await refuseBatch(tx, batchId, error);
    }
    return true;
  }),
);
