import { type Queryable, sql } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import type { Coverage, FeedDay } from './completeness.dto.ts';
import { dueAt, heldDays, type Scope } from './missing-days.ts';

const DEFAULT_DAYS = 14;
const MOST_DAYS = 366;

async function daysToShow(database: Queryable, scope: Scope): Promise<{ from: string; to: string }> {
  const { from, to, count } = await database.one<{ from: string; to: string; count: number }>(sql`
    select "from", "to", "to" - "from" as count
    from warehouse,
      lateral (select coalesce(${scope.to}::date, day_at(now(), time_zone, day_start_hour) + 1) as "to") last,
      lateral (select coalesce(${scope.from}::date, "to" - ${DEFAULT_DAYS}::int) as "from") first`);
  if (count >= 1 && count <= MOST_DAYS) return { from, to };
  throw new Problem('invalid', 'invalid', `to (${to}) must be 1 to ${MOST_DAYS} days after from (${from}).`);
}

/** The feed-by-day grid. History that was due before its feed was registered is not late. */
export async function coverage(database: Queryable, scope: Scope): Promise<Coverage> {
  const { from, to } = await daysToShow(database, scope);
  const cells = await database.rows<FeedDay & { feed: string }>(sql`
    with part as (
      select feed_id, first_day, last_day, min(shown_at) as loaded_at
      from slice join visibility using (batch_id, slice_no) join feed on feed.id = feed_id
      where last_day >= ${from} and first_day < ${to}
      group by feed_id, first_day, last_day, attributes, case when definition #>> '{time,grain}' <> 'event' then extent end
      having bool_or(hidden_at is null)
    ), loaded as (
      select feed_id, first_day + step as day, max(loaded_at) as loaded_at
      from part, generate_series(greatest(0, ${from}::date - first_day), least(last_day, ${to}) - first_day) step
      group by 1, 2
    ), expected as materialized (
      select * from expected_feed join delivered_days(${from}, ${to}) using (feed_id)
    )
    select feed.name as feed, day, due_at as "dueAt", loaded_at as "loadedAt",
      case
        when due_at is null then case when loaded_at is null then 'not-expected' else 'loaded' end
        when whole @> day then case when loaded_at > due_at and due_at > feed.created_at then 'late' else 'loaded' end
        when due_at > now() then 'not-due'
        when begun @> day then 'partial'
        else 'missing'
      end as state
    from warehouse
    cross join (select id as feed_id, name, created_at from feed) feed
    cross join (select ${from}::date + step as day from generate_series(0, ${to}::date - ${from}::date - 1) step) days
    left join loaded using (feed_id, day)
    left join expected using (feed_id)
    cross join lateral (select case when day >= since then ${dueAt(sql`day`)} end as due_at) due
    where ${scope.feeds}::text[] is null or feed.name = any(${scope.feeds})
    order by feed.name, day`);
  const feeds = [...Map.groupBy(cells, (cell) => cell.feed)].map(([feed, days]) => ({
    feed,
    days: days.map(({ day, state, dueAt, loadedAt }) => ({ day, state, dueAt, loadedAt })),
  }));
  return { from, to, feeds, heldDays: await heldDays(database, { from, to }) };
}
