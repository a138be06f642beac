import { sql, type Transaction } from '../../platform/database/database.ts';
import { type SeriesClaim, seriesOfClaims, STORED_GOLD_ROWS } from './series-directory.ts';

/** One text for all the live parts in `draft` that must share a series. No id starts with the separator. */
export const CLAIM = sql`case when draft.is_part and draft.state = 'live'
  then coalesce(draft.record ->> 'seriesId', chr(31) || (draft.record ->> 'title')) end`;

const DRAFTED_GOLD_ROWS = sql`
  select key, record, record ->> 'kind' as kind, record ->> 'title' as title, state, made_up, merged_into
  from gold_draft where not is_part or merged_into is not null
  union all
  ${STORED_GOLD_ROWS} and not exists (select from gold_draft where key = product.key)`;

/** Fills `series_claim`, the series of each drafted part, and `series_touched`, the series that gain or lose any. */
export async function assignSeries(tx: Transaction): Promise<void> {
  await draftUnsettledParts(tx);
  const claims = await tx.rows<SeriesClaim & { claim: string }>(sql`
    select ${CLAIM} as claim, record ->> 'seriesId' as "seriesId", min(record ->> 'title') as title
    from gold_draft draft where is_part and state = 'live' group by 1, 2`);
  const series = await seriesOfClaims(tx, DRAFTED_GOLD_ROWS, claims);
  await tx.run(sql`
    insert into series_claim select * from unnest(
      ${claims.map(({ claim }) => claim)}::text[],
      ${series.map(({ key }) => key)}::bigint[],
      ${series.map(({ id }) => id)}::text[])`);
  await tx.run(sql`analyze series_claim`);
  // A series whose parts all went to one other has that for its successor.
  await tx.run(sql`
    insert into series_touched
    select key, min(id) as id, min(successor) as successor from (
      select key, id, null::bigint as successor from series_claim
      union all
      select key, null, null from gold_draft where is_part and state = 'withdrawn'
      union all
      select product.series_key, null, case when min(series.key) = max(series.key) then min(series.key) end
      from gold_draft draft join product using (key) left join series_claim series on series.claim = ${CLAIM}
      group by product.series_key
    ) touched group by key`);
  await tx.run(sql`analyze series_touched`);
}

/** A series that is added, renamed, merged or taken away can change the series of parts that were not drafted. */
async function draftUnsettledParts(tx: Transaction): Promise<void> {
  const claims = await tx.rows<SeriesClaim>(sql`
    with merging as (
      select master_id from gold_draft draft join product using (key)
      where draft.merged_into is distinct from product.merged_into)
    select master_id as "seriesId", '' as title from merging
    union select null, record ->> 'title' from gold_draft where not is_part and record ->> 'kind' = 'series'
    union select null, title from product join gold_draft using (key) where status = 'gold' and kind = 'series'
    union select null, title from product
      where merged_into is not null and kind = 'series' and exists (select from merging)`);
  if (claims.length === 0) return;
  const series = await seriesOfClaims(tx, STORED_GOLD_ROWS, claims);
  await tx.run(sql`
    insert into gold_draft (key, record, is_part, edited)
    select key, record, true, edited from product
    where series_key = any (${series.map(({ key }) => key)}) and series_key <> key and state = 'live'
      and not exists (select from gold_draft where key = product.key)`);
}

/**
 * Once the parts are written, replaces the drafts with the made-up series that they call for: a series that the
 * master does not list is live while it has live parts, and takes the title that most of them have.
 */
export async function draftMadeUpSeries(tx: Transaction): Promise<number> {
  await tx.run(sql`truncate gold_draft`);
  const drafted = await tx.run(sql`
    insert into gold_draft (key, record, is_part, state, made_up, merged_into)
    select touched.key,
      jsonb_build_object(
        'id', coalesce(touched.id, series.master_id), 'kind', 'series', 'title', coalesce(parts.title, series.title)),
      false,
      case when parts.title is null then 'withdrawn' else 'live' end,
      true,
      case when parts.title is null then touched.successor end
    from (
      -- Undoing a large import touches each of its rows, and few of them can be a series.
      select * from series_touched touched
      where exists (select from product where series_key = touched.key and series_key <> key and state = 'live')
      union
      select * from series_touched touched where exists (select from product where key = touched.key and state = 'live')
    ) touched
    left join product series on series.key = touched.key
    cross join lateral (
      select mode() within group (order by title collate "C") as title from product
      where series_key = touched.key and series_key <> key and state = 'live') parts
    where (series.state is null or series.master_id <> touched.id or series.state = 'withdrawn'
        or series.made_up and series.state <> 'merged')
      and (parts.title is not null or series.state = 'live')`);
  await tx.run(sql`analyze gold_draft (key)`);
  return drafted;
}
