import { SqlMigration } from './sql-migration.ts';

export class Completeness1799100000007 extends SqlMigration {
  readonly sql = `
    create index slice_by_last_day on slice (feed_id, last_day);

    create view counted_days as
    select feed_id, first_day, last_day from slice join visible_slice using (batch_id, slice_no);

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

    -- The publication delay: the days that the totals leave out for now. No day waits for a period that outlasts it.
    create view held_day as
    select distinct day
    from (
      select time_zone, day_start_hour, publication_delay_hours * interval '1 hour' as delay,
        day_at(now(), time_zone, day_start_hour) as today
      from warehouse where publication_delay_hours is not null
    ) settings,
    lateral (select day_at(now() - delay, time_zone, day_start_hour) as oldest) deadline,
    expected_feed feed,
    lateral (select today - back as day from generate_series(0, today - greatest(oldest, since)) back) recent
    where not exists (
        select from counted_days where feed_id = feed.feed_id and last_day >= day and first_day <= day offset 0)
      and start_of_day(upper(period_around(day, length, known_first_day)), time_zone, day_start_hour)
        <= start_of_day(day + 1, time_zone, day_start_hour) + delay;
  `;
}
