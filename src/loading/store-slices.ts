import type { Feed } from '../feeds/layout.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { unreadable } from '../reading/problems.ts';
import { dayText } from '../reading/values/days.ts';
import { hull, isCovered, type Span } from '../visibility/span.ts';
import { momentAt } from '../visibility/stored-slices.ts';
import type { Slicer } from './slicer.ts';

/** Stores the slices of a batch, and gives the time that it covers: its window, or else the range of its rows. */
export async function storeSlices(
  tx: Transaction,
  feed: Feed,
  batchId: number,
  slicer: Slicer,
  window: Span | undefined,
): Promise<Span | undefined> {
  const records = slicer.slices.map((slice) => {
    const { period, extent } = slicer.spansOf(slice);
    const [first, last] = [dayText(slice.firstDay), dayText(slice.lastDay)];
    if (window && !isCovered(extent, [window])) {
      throw unreadable('outside-window', `The file has rows of ${first} outside the period or window of its delivery.`);
    }
    const { sliceNo: no, attributes, shadowedBy: shadows, facts } = slice;
    const [fingerprint, totals] = [String(slice.fingerprint), slicer.totalsOf([slice])];
    return { no, first, last, attributes, claim: window ?? period, extent, shadows, facts, fingerprint, totals };
  });
  if (records.length === 0) return undefined;
  const range = (span: ReturnType<typeof sql>) =>
    sql`tstzrange(${momentAt(sql`(${span} -> 'from')`)}, ${momentAt(sql`(${span} -> 'to')`)})`;
  await tx.run(sql`
    insert into slice (
      batch_id, slice_no, feed_id, first_day, last_day, attributes, claim, extent, shadowed_by, facts, fingerprint, totals)
    select ${batchId}::int, no, ${feed.id}::int, first, last, attributes, ${range(sql`claim`)}, ${range(sql`extent`)},
      shadows, facts, fingerprint, totals
    from json_to_recordset(${JSON.stringify(records)}) as s (
      no int, first date, last date, attributes jsonb, claim jsonb, extent jsonb, shadows int[], facts bigint,
      fingerprint bigint, totals jsonb)`);
  return window ?? hull(records.map(({ extent }) => extent));
}
