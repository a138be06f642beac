import type { FeedDefinition } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { type Sql, sql, type Transaction } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import { asSource } from '../reading/value-source.ts';

/** What two batches can have in common. */
export type Likeness = 'id' | 'bytes' | 'rows';

const SAME: Record<Likeness, string> = {
  id: 'has the same sender’s id, with other content. Withdraw it first, or give this file an id of its own',
  bytes: 'is the same file',
  rows: 'holds the same rows. If these are new, give each delivery a sender’s id of its own',
};

const NOT_TOLD_APART = sql`(other.sender_id <> own.sender_id) is not true`;

/** Under this lock a feed's batches are committed in the order of their numbers, and each sees those before it. */
export const lockRegistry = (tx: Transaction, { id }: Feed) => tx.lock(`registry:${id}`);

function readsFileName({ time, product = {}, measures, attributes = {} }: FeedDefinition): boolean {
  const sources = [product, measures, attributes].flatMap((fields) => Object.values(fields).map(asSource));
  return [time, ...sources].some(({ fileName }) => fileName !== undefined);
}

/** When `other` makes `own` a duplicate. */
function conditionFor(likeness: Likeness, definition: FeedDefinition): Sql {
  const { overlap, time } = definition;
  if (likeness === 'id') return sql`other.sender_id = own.sender_id`;
  if (likeness === 'rows') {
    return sql`own.overlap = 'append' and other.fingerprint = own.fingerprint and other.counted_rows > 0 and ${NOT_TOLD_APART}`;
  }
  // The same bytes say something else when the period or the file's name is a part of their rows.
  return sql`other.signature = own.signature and other.status <> 'superseded'
    and (${overlap !== 'replace'} or (other.counted_rows < other.loaded_rows + other.skipped_rows) is not true)
    and (${overlap !== 'append'} or ${NOT_TOLD_APART})
    and (${time.column !== undefined} or other.terms -> 'period' is not distinct from own.terms -> 'period')
    and (${!readsFileName(definition)} or other.filename is not distinct from own.filename)`;
}

/** Refuses a batch that is like another of its feed that is pending or counts. */
export async function checkDuplicate(tx: Transaction, feed: Feed, batchId: number, likeness: Likeness): Promise<void> {
  const [otherBatch] = await tx.column<number>(sql`
    select other.id from batch own join batch other on other.feed_id = own.feed_id and other.id <> own.id
    where own.id = ${batchId} and other.status not in ('rejected', 'failed', 'withdrawn')
      and ${conditionFor(likeness, feed.definition)}`);
  if (otherBatch === undefined) return;
  throw new Problem('conflict', 'duplicate', `Batch ${otherBatch} ${SAME[likeness]}.`, { otherBatch });
}
