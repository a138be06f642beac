import { SqlMigration } from './sql-migration.ts';

export class Aggregates1799100000003 extends SqlMigration {
  readonly sql = `
    -- The settings that hold for every feed. There is one row.
    create table warehouse (
      only_row boolean primary key default true check (only_row),
      id uuid not null default gen_random_uuid(),
      accept_threshold smallint not null default 95,
      time_zone text not null default 'UTC',
      day_start_hour smallint not null default 0
    );
    insert into warehouse default values;

    -- What the gold rungs do not show yet. A note is committed with the change that it describes.
    create table rebuild_note (
      id bigint generated always as identity primary key,
      -- 'slices': slices of a batch were shown or hidden. 'product': a row's match changed.
      -- 'feed': a feed was registered or changed. 'full': everything.
      kind text not null,
      feed_id int,
      batch_id int,
      slice_nos int[],
      product_key bigint,
      old_gold_key bigint,
      old_series_key bigint,
      noted_at timestamptz not null default now()
    );
  `;
}
