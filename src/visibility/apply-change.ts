import type { Feed } from '../feeds/layout.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import type { VisibilityChange } from './refold.ts';

/**
 * Shows and hides slices, with the notes for cleanup and the gold rungs. Make it the last statement before the commit:
 * its time is taken as that at which the totals moved. `cause` is the batch that was loaded, withdrawn or restored.
 */
export async function applyChange(
  tx: Transaction,
  feed: Feed,
  { shown, hidden }: VisibilityChange,
  cause: number | null,
): Promise<void> {
  const slices = [...shown, ...hidden];
  const rows = [...shown.map(({ facts }) => facts), ...hidden.map(({ facts }) => -facts)];
  await tx.run(sql`
    with change as (
      select * from unnest(
        ${slices.map(({ batchId }) => batchId)}::int[], ${slices.map(({ sliceNo }) => sliceNo)}::int[], ${rows}::bigint[]
      ) as change (batch_id, slice_no, rows)
    ), changed_batch as (
      select batch_id, sum(rows) as rows from change group by batch_id
    ), shown as (
      insert into visibility (batch_id, slice_no, shown_at, shown_by)
      select batch_id, slice_no, statement_timestamp(), coalesce(${cause}::int, batch_id) from change where rows > 0
    ), hidden as (
      update visibility v set hidden_at = statement_timestamp(), hidden_by = coalesce(${cause}::int, v.batch_id)
      from change c
      where c.rows < 0 and v.batch_id = c.batch_id and v.slice_no = c.slice_no and v.hidden_at is null
    ), counted as (
      update batch set counted_rows = counted_rows + rows, status = case
        when status = 'withdrawn' then status
        when counted_rows + rows = 0 then 'superseded'
        when status = 'superseded' then 'loaded'
        else status
      end
      from changed_batch where id = batch_id
    ), rebuild as (
      insert into rebuild_note (kind, feed_id, batch_id)
      select 'slices', ${feed.id}, batch_id from changed_batch
    )
    insert into cleanup_note (kind, batch_id)
    select 'batch', batch_id from (select batch_id from changed_batch union select ${cause}::int) noted
    where batch_id is not null`);
}
