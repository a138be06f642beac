import { SqlMigration } from './sql-migration.ts';

export class Completeness1799100000007 extends SqlMigration {
  readonly sql = `
    create index slice_by_last_day on slice (feed_id, last_day);

    create view counted_days as
    select feed_id, first_day, last_day, attributes, claim,
      exists (select from published_slice where batch_id = slice.batch_id and slice_no = slice.slice_no) as is_published
    from slice join visible_slice using (batch_id, slice_no);

    -- The period that holds a day: its month where there is no length, or else one in step with a known first day.
    create function period_around(day date, length int, known_first_day date) returns daterange immutable parallel safe
    return case
      when length is null
        then daterange(date_trunc('month', day::timestamp)::date, (date_trunc('month', day::timestamp) + '1 month')::date)
      else daterange(
        day - ((day - known_first_day) % length + length) % length,
        day - ((day - known_first_day) % length + length) % length + length)
    end;

    create function start_of_day(day date, zone text, start_hour int) returns timestamptz stable parallel safe
    return (day + make_interval(hours => start_hour)) at time zone zone;

    create function day_at(moment timestamptz, zone text, start_hour int) returns date stable parallel safe
    return ((moment at time zone zone) - make_interval(hours => start_hour))::date;

    -- What is expected of each feed that has a due rule. Its periods are taken to go on as its latest one lies.
    create view expected_feed as
    select feed.id as feed_id, feed.name, rule.allowance, rule.length, rule.known_first_day,
      coalesce(
        (definition #>> '{due,since}')::date,
        (select first_day from counted_days where feed_id = feed.id order by first_day limit 1),
        day_at(feed.created_at, time_zone, day_start_hour)) as since,
      lower(period_around(day_at(now() - allowance, time_zone, day_start_hour), length, known_first_day)) as due_before
    from warehouse, feed
    left join lateral (
      select first_day, last_day from counted_days where feed_id = feed.id order by last_day desc limit 1
    ) latest on true,
    lateral (
      select (definition #>> '{due,afterHours}')::float * interval '1 hour' as allowance,
        case definition #>> '{time,grain}'
          when 'month' then null
          when 'week' then 7
          when 'period' then coalesce(latest.last_day - latest.first_day + 1, 1)
          else 1
        end as length,
        -- The last resort is a Monday.
        coalesce(latest.first_day, (definition #>> '{due,since}')::date, '2001-01-01') as known_first_day
    ) rule
    where definition #>> '{due,afterHours}' is not null
    -- Keeps the planner from working the columns out again wherever they are used.
    offset 0;

    -- For each feed with a due rule, the days that it has begun to deliver, and those that are whole. It is exact from
    -- from_day up to to_day. It runs with its owner's rights, since the BI login's views depend on it.
    create function delivered_days(from_day date, to_day date, only_published boolean default false)
    returns table (feed_id int, begun datemultirange, whole datemultirange) stable parallel safe security definer rows 10
    begin atomic
      select feed.id, coalesce(begun, '{}'), coalesce(begun - lacking, '{}')
      from warehouse, feed, lateral (select definition #>> '{time,grain}' as grain) rule,
      lateral (
        select range_agg(days) as begun, range_agg(awaited - days * finished) as lacking
        from (
          select range_agg(daterange(first_day, last_day, '[]')) as days,
            -- A value of sliceBy, such as a market, is awaited for a week or one more period after it was last seen.
            range_agg(daterange(first_day, upper(period_around(
              last_day + 7, case when grain <> 'month' then last_day - first_day + 1 end, first_day)))) as awaited,
            -- A day that comes in parts is finished by the part that reaches its end, or by the start of the next day.
            range_agg(daterange(first_day - 1, last_day + (
              grain not in ('event', 'quarter-hour', 'hour')
              or reach >= start_of_day(last_day + 1, time_zone, day_start_hour))::int)) as finished
          from (
            select attributes, first_day, last_day, max(upper(claim)) as reach from counted_days
            where feed_id = feed.id and first_day <= to_day and (not only_published or is_published)
              and last_day between from_day - case when grain in ('month', 'period') then 400 else 7 end and 'infinity'
            group by attributes, first_day, last_day
          ) periods
          group by attributes
        ) each_value
      ) every_value
      where definition ? 'due';
    end;

    -- The publication delay: the days that the totals leave out for now. No day waits for a period that outlasts it.
    create view held_day as
    select distinct day
    from (
      select time_zone, day_start_hour, delay, day_at(now(), time_zone, day_start_hour) as today,
        day_at(now() - delay, time_zone, day_start_hour) as oldest
      from warehouse, make_interval(hours => publication_delay_hours) delay where delay is not null offset 0
    ) settings,
    -- A day that has been loaded is held until the gold rungs have it too.
    delivered_days(oldest, today + 1, true) delivered join expected_feed using (feed_id),
    lateral (select today - back as day from generate_series(0, today - greatest(oldest, since)) back) recent
    where not whole @> day
      and start_of_day(upper(period_around(day, length, known_first_day)), time_zone, day_start_hour)
        <= start_of_day(day + 1, time_zone, day_start_hour) + delay;
  `;
}
