import { allFeeds } from '../feeds/find-feed.ts';
import type { Feed } from '../feeds/layout.ts';
import { type Database, type Queryable, sql, type Transaction } from '../platform/database/database.ts';
import { moveProducts } from './move-products.ts';
import { publishFeedAfresh, publishSlices } from './publish-slices.ts';
import { shapeTables } from './shape-tables.ts';

export const REBUILD_KINDS = ['incremental', 'full', 'calendar'] as const;
const LOG_DAYS = 90;

interface Run {
  kind: (typeof REBUILD_KINDS)[number];
  slices: number;
  products: number;
}

/** Asks for the gold rungs to be built from the core rung again. Wake the `rebuild` job after the commit. */
export async function requestFullRebuild(db: Queryable): Promise<void> {
  await db.run(sql`insert into rebuild_note (kind) values ('full')`);
}

/**
 * Makes the transaction the only writer of the gold rungs; readers are not held up. Unlike an advisory lock, this
 * takes no snapshot, so a transaction that had to wait still sees the work of the one before it.
 */
export async function lockGoldRungs(tx: Transaction): Promise<void> {
  // The work is all in the database, so a client that falls silent is frozen and must not keep the lock.
  await tx.run(sql`set local idle_in_transaction_session_timeout = '30s'`);
  await tx.run(sql`lock table published_feed in exclusive mode`);
}

export async function logRun(tx: Transaction, { kind, slices, products }: Run): Promise<void> {
  await tx.run(sql`
    with forgotten as (delete from rebuild_run where finished_at < now() - make_interval(days => ${LOG_DAYS}))
    insert into rebuild_run (kind, started_at, slices, products) values (${kind}, now(), ${slices}, ${products})`);
}

/**
 * Brings the gold rungs up to one snapshot of the warehouse, in one transaction. Its notes are those of that
 * snapshot, so a change that commits meanwhile keeps its note for the next run.
 */
export async function rebuild(database: Database): Promise<void> {
  for (let isDone = false; !isDone;) {
    isDone = await database.transaction(async (tx) => {
      await lockGoldRungs(tx);
      // Changing a table locks its readers out, so that is committed before the long work starts.
      if (await shapeTables(tx)) return false;
      await applyNotes(tx);
      return true;
    }, 'repeatable read');
  }
}

async function applyNotes(tx: Transaction): Promise<void> {
  const kinds = await tx.column<string>(sql`select distinct kind from rebuild_note`);
  const feeds = await allFeeds(tx);
  const run = await (kinds.includes('full') ? buildInFull(tx, feeds) : buildWhatChanged(tx, feeds));
  await tx.run(sql`delete from rebuild_note`);
  if (run.kind === 'full' || run.slices + run.products > 0) await logRun(tx, run);
  await tx.run(sql`update batch set status = 'published', published_at = clock_timestamp() where status = 'cleaned'`);
}

async function buildInFull(tx: Transaction, feeds: Feed[]): Promise<Run> {
  await tx.run(sql`delete from published_product`);
  let slices = 0;
  for (const feed of feeds) slices += await publishFeedAfresh(tx, feed);
  const { products } = await tx.one<Run>(sql`select count(*)::int as products from published_product`);
  return { kind: 'full', slices, products };
}

async function buildWhatChanged(tx: Transaction, feeds: Feed[]): Promise<Run> {
  const products = await moveProducts(tx, feeds);
  const noted = await tx.rows<{ feedId: number; batches: number[] }>(sql`
    select batch.feed_id as "feedId", array_agg(distinct batch.id) as batches
    from rebuild_note note join batch on batch.id = note.batch_id
    where note.kind = 'slices' group by batch.feed_id`);
  let slices = 0;
  for (const { feedId, batches } of noted) {
    slices += await publishSlices(
      tx,
      feeds.find(({ id }) => id === feedId)!,
      batches,
    );
  }
  return { kind: 'incremental', slices, products };
}
