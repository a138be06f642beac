import { feedNamed } from '../feeds/find-feed.ts';
import type { Feed } from '../feeds/layout.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import { defineTask } from '../platform/threads/task.ts';
import { applyChange } from '../visibility/apply-change.ts';
import { checkOverlap, lockVisibility, refold } from '../visibility/refold.ts';
import { checkDuplicate, lockRegistry } from './duplicates.ts';
import { type BatchStatus, isPending, isRefused } from './status.ts';

interface Order {
  action: 'withdraw' | 'restore';
  feed: string;
  batchId: number;
  actor: string;
}

async function withdraw(tx: Transaction, feed: Feed, { batchId, actor }: Order): Promise<void> {
  await tx.run(sql`
    update batch set status = 'withdrawn', withdrawn_by = ${actor}, withdrawn_at = now() where id = ${batchId}`);
  await applyChange(tx, feed, await refold(tx, feed), batchId);
}

async function restore(tx: Transaction, feed: Feed, { batchId }: Order): Promise<void> {
  await checkDuplicate(tx, feed, batchId, 'id');
  await checkDuplicate(tx, feed, batchId, 'rows');
  // It stays superseded unless the fold shows some of it.
  await tx.run(sql`
    update batch set status = case when loaded_rows > 0 then 'superseded' else 'loaded' end,
      withdrawn_by = null, withdrawn_at = null
    where id = ${batchId}`);
  const change = await refold(tx, feed);
  checkOverlap(change, batchId);
  await applyChange(tx, feed, change, batchId);
}

/** Takes a batch out of every total, or puts it back. Doing either twice is doing it once. */
export default defineTask(import.meta.url, (order: Order, { database }) =>
  database.transaction(async (tx) => {
    const { action, batchId } = order;
    const feed = await feedNamed(tx, order.feed);
    await lockVisibility(tx, feed);
    await lockRegistry(tx, feed);
    const { status } = await tx.one<{ status: BatchStatus }>(sql`select status from batch where id = ${batchId}`);
    if (isPending(status) || isRefused(status)) {
      const advice = isPending(status) ? 'Wait until it is loaded.' : 'None of it counts.';
      throw new Problem('conflict', 'wrong-status', `Batch ${batchId} is ${status}. ${advice}`);
    }
    if (action === 'withdraw' && status !== 'withdrawn') await withdraw(tx, feed, order);
    if (action === 'restore' && status === 'withdrawn') await restore(tx, feed, order);
  }),
);
