import { SqlMigration } from './sql-migration.ts';

export class Aggregates1799100000003 extends SqlMigration {
  readonly sql = `
    -- The settings that hold for every feed. There is one row.
    create table warehouse (
      only_row boolean primary key default true check (only_row),
      id uuid not null default gen_random_uuid(),
      accept_threshold smallint not null default 95,
      time_zone text not null default 'UTC',
      day_start_hour smallint not null default 0,
      -- How long after its end a day is held back for feeds that are due. Null holds nothing back.
      publication_delay_hours int
    );
    insert into warehouse default values;

    -- What the gold rungs do not show yet. A note is committed with the change that it describes.
    create table rebuild_note (
      id bigint generated always as identity primary key,
      -- 'slices': slices of a batch were shown or hidden. 'product': a row's match changed.
      -- 'cleaned': a batch waits to be published. 'feed': a feed was registered or changed. 'full': everything.
      kind text not null,
      feed_id int,
      batch_id int,
      product_key bigint,
      noted_at timestamptz not null default now()
    );

    -- The gold rungs are exactly the core rows of the published slices, credited as the published products say.
    -- A rebuild brings these three tables up to feed, visible_slice and product, and the rungs with them.
    create table published_feed (
      feed_id int primary key,
      version int not null,
      layout jsonb not null
    );

    create table published_slice (
      batch_id int not null,
      slice_no int not null,
      feed_id int not null,
      first_day date not null,
      last_day date not null,
      primary key (batch_id, slice_no)
    );
    create index on published_slice (feed_id, last_day);
    create index on published_slice (feed_id, first_day);

    create table published_product (
      product_key bigint primary key,
      gold_key bigint not null,
      series_key bigint not null,
      loc smallint not null,
      series_loc smallint not null
    );
    create index on published_product (gold_key);
    create index on published_product (series_key);

    create table rebuild_run (
      id bigint generated always as identity primary key,
      kind text not null,
      started_at timestamptz not null,
      finished_at timestamptz not null default clock_timestamp(),
      slices int not null,
      products int not null
    );
    create index on rebuild_run (finished_at);

    -- The date dimension. Each period is given by its first day, and by a label such as 2026-W14 or 2026-Q2.
    create table calendar_day (
      day date primary key,
      weekday smallint not null,
      week date not null,
      month date not null,
      quarter date not null,
      year date not null,
      week_label text not null,
      month_label text not null,
      quarter_label text not null,
      year_label text not null,
      broadcast_week date not null,
      broadcast_month date not null,
      broadcast_quarter date not null,
      broadcast_year date not null,
      broadcast_week_label text not null,
      broadcast_month_label text not null,
      broadcast_quarter_label text not null,
      broadcast_year_label text not null
    );
  `;
}
