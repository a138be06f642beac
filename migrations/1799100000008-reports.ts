import { SqlMigration } from './sql-migration.ts';

export class Reports1799100000008 extends SqlMigration {
  readonly sql = `
    -- All that the BI login may read. The views in them follow the feeds, so src/star makes them.
    create schema star;
    create schema facts;

    -- A saved report's window. Outside a report it has no ends, so the same query runs in any SQL tool.
    create function star.from_day() returns date stable parallel safe
    return coalesce(nullif(current_setting('goldkey.from_day', true), ''), '-infinity')::date;
    create function star.to_day() returns date stable parallel safe
    return coalesce(nullif(current_setting('goldkey.to_day', true), ''), 'infinity')::date;
    create function star.from_time() returns timestamptz stable parallel safe
    return coalesce(nullif(current_setting('goldkey.from_time', true), ''), '-infinity')::timestamptz;
    create function star.to_time() returns timestamptz stable parallel safe
    return coalesce(nullif(current_setting('goldkey.to_time', true), ''), 'infinity')::timestamptz;

    -- It has a row once the login has been asked for. The password is kept, since reports connect with it.
    create table bi_login (
      only_row boolean primary key default true check (only_row),
      password text not null
    );

    create table report (
      name text primary key,
      definition jsonb not null,
      saved_by text not null,
      saved_at timestamptz not null default now()
    );

    create table report_run (
      id int generated always as identity primary key,
      report text not null references report on delete cascade,
      as_of timestamptz not null,
      started_by text not null,
      status text not null default 'queued',
      attempts int not null default 0,
      reason text,
      from_time timestamptz,
      to_time timestamptz,
      row_count bigint,
      size bigint,
      filename text,
      stored_file text,
      queued_at timestamptz not null default now(),
      finished_at timestamptz
    );
    create index on report_run (report, id);
    create index on report_run (id) where finished_at is null;

    create table schedule (
      name text primary key,
      task text not null,
      report text references report on delete cascade,
      cron text not null,
      -- Null follows the reporting zone.
      time_zone text,
      -- Null while it is paused.
      next_run_at timestamptz
    );

    insert into schedule (name, task, cron, next_run_at) values
      ('nightly-cleanup', 'cleanup', '0 2 * * *', date_bin('1 day', now(), '2001-01-01 02:00Z') + '24 hours'),
      ('weekly-refit', 'refit', '0 3 * * 0', date_bin('7 days', now(), '2001-01-07 03:00Z') + '168 hours'),
      ('weekly-rebuild', 'rebuild', '0 4 * * 0', date_bin('7 days', now(), '2001-01-07 04:00Z') + '168 hours');

    create table schedule_run (
      id bigint generated always as identity primary key,
      schedule text not null references schedule on delete cascade,
      task text not null,
      due_at timestamptz not null,
      queued_at timestamptz not null default now(),
      -- The row that holds the work, in the task's own table. Null where the run was skipped.
      work_id bigint
    );
    create index on schedule_run (schedule, id);
  `;
}
