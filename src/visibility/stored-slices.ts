import type { OverlapRule } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { raw, type Sql, sql, type Transaction } from '../platform/database/database.ts';
import type { Slice } from './fold.ts';
import type { Span } from './span.ts';

export interface StoredSlice extends Slice {
  rule: OverlapRule;
  isVisible: boolean;
}

/** The moment that is some microseconds after 1970. */
export const momentAt = (time: number | Sql): Sql =>
  sql`(timestamptz 'epoch' + (${time}::bigint || ' microseconds')::interval)`;

const spanBetween = (from: string, to: string) =>
  raw(`json_build_object('from', extract(epoch from ${from}) * 1e6, 'to', extract(epoch from ${to}) * 1e6)`);

/** The slices that meet a condition on `batch b` and `slice s`, in the order of registration. */
export function readSlices(tx: Transaction, feed: Feed, condition: Sql): Promise<StoredSlice[]> {
  const claim = spanBetween('lower(s.claim)', 'upper(s.claim)');
  return tx.rows(sql`
    select s.batch_id as "batchId", s.slice_no as "sliceNo", s.first_day as "firstDay", s.last_day as "lastDay",
      s.attributes::text as lane, ${claim} as claim, ${spanBetween('lower(s.extent)', 'upper(s.extent)')} as extent,
      ${feed.definition.time.grain === 'event' ? spanBetween('b.starts_at', 'b.ends_at') : claim} as reach,
      s.shadowed_by as "shadowedBy", s.facts::float8, s.fingerprint, b.overlap as rule, v is not null as "isVisible"
    from batch b
    join slice s on s.batch_id = b.id
    left join visible_slice v on v.batch_id = s.batch_id and v.slice_no = s.slice_no
    where b.feed_id = ${feed.id} and ${condition}
    order by s.batch_id, s.slice_no`);
}

/** The visible slices of the batches whose time range overlaps a span. */
export const readVisibleSlices = (tx: Transaction, feed: Feed, { from, to }: Span) =>
  readSlices(
    tx,
    feed,
    sql`b.ends_at > ${momentAt(from)} and b.starts_at < ${momentAt(to)} and b.counted_rows > 0 and v is not null`,
  );
