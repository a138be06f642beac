import { type Queryable, type Sql, sql } from '../platform/database/database.ts';
import { notFound, Problem } from '../platform/problem.ts';
import type { Batch } from './batch.dto.ts';

/** The batches that meet a condition on `batch b` and `feed f`, which may go on to an order and a limit. */
export async function findBatches(database: Queryable, condition: Sql): Promise<Batch[]> {
  const batches = await database.rows<Batch>(sql`
    select b.id, f.name as feed, feed_version as "feedVersion", status, problem ->> 'code' as code, reason,
      round(progress::numeric, 4)::float8 as progress,
      load_no as "loadNo", sender_id as "senderId", filename, size::float8, signature,
      stored_file is not null as "hasFile", file_rows::float8 as "fileRows", loaded_rows::float8 as rows,
      skipped_rows::float8 as "skippedRows", filtered_rows::float8 as "filteredRows", bad_rows::float8 as "badRows",
      counted_rows::float8 as "countedRows", jsonb_strip_nulls(totals) as totals,
      first_day as "firstDay", last_day as "lastDay", starts_at as "startsAt", ends_at as "endsAt",
      round(match_rate::numeric, 4)::float8 as "matchRate", flags,
      registered_by as "registeredBy", registered_at as "registeredAt", started_at as "startedAt",
      loaded_at as "loadedAt", cleaned_at as "cleanedAt", published_at as "publishedAt",
      withdrawn_by as "withdrawnBy", withdrawn_at as "withdrawnAt"
    from batch b join feed f on f.id = b.feed_id
    where ${condition}`);
  return batches.map((batch) => ({ ...batch, totals: batch.totals && asNumbers(batch.totals) }));
}

const asNumbers = (totals: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(totals).map(([name, sum]) => [name, JSON.rawJSON(sum as string)]));

export async function batchById(database: Queryable, id: number): Promise<Batch> {
  const [batch] = await findBatches(database, sql`b.id = ${id}`);
  if (!batch) throw notFound(`batch ${id}`);
  return batch;
}

export const fileIsGone = (id: number) =>
  new Problem('gone', 'file-gone', `The file of batch ${id} is no longer kept.`);

export async function storedFileOf(database: Queryable, id: number): Promise<string> {
  const [name] = await database.column<string | null>(sql`select stored_file from batch where id = ${id}`);
  if (!name) throw fileIsGone(id);
  return name;
}
