import { SqlMigration } from './sql-migration.ts';

const SHOWN = ['status', 'master_id', 'kind', 'title', 'season', 'episode', 'episode_title', 'year', 'air_date'];
const MATCH = ['gold_key', 'loc', 'series_key', 'series_loc'];
const OF_SOURCE_ROWS = [...SHOWN, 'attributes', 'hints'];
const OF_GOLD_ROWS = ['state', 'made_up', 'merged_into', 'record', 'edited'];
/** The columns whose changes are history. The others never change, or are bookkeeping. */
const RECORDED = [...MATCH, ...OF_SOURCE_ROWS, ...OF_GOLD_ROWS];

const valuesOf = (row: string, columns: string[]) => `(${columns.map((column) => `${row}.${column}`).join(', ')})`;

const objectOf = (row: string, columns: string[]) =>
  `jsonb_build_object(${columns.map((column) => `'${column}', ${row}.${column}`).join(', ')})`;

const snapshotOf = (row: string) => `jsonb_strip_nulls(case when ${row}.status = 'gold'
  then ${objectOf(row, ['status', 'revision', ...OF_GOLD_ROWS])} else ${objectOf(row, OF_SOURCE_ROWS)} end)`;

export class Products1799100000004 extends SqlMigration {
  readonly sql = `
    create table product (
      key bigint primary key,
      -- A source row's raw values are the parts of its natural key, and its hints.
      natural_key text not null,
      authority text not null,
      hints jsonb,
      -- The batch that first named a source row.
      batch_id int,
      -- 'gold' for a row of the master, and 'none' for the row of facts that name no product.
      status text not null default 'inferred',
      gold_key bigint not null,
      loc smallint not null default 0,
      series_key bigint not null,
      series_loc smallint not null default 0,
      master_id text,
      kind text,
      title text,
      season text,
      episode text,
      episode_title text,
      year int,
      air_date date,
      attributes jsonb,
      created_at timestamptz not null default now(),

      -- The rest is for gold rows, which always point to themselves and are never deleted.
      -- 'live', 'merged', 'retired' (by a reviewer) or 'withdrawn' (its import was undone, or its episodes left).
      state text,
      -- A series that the master does not list, but only its episodes.
      made_up boolean,
      -- The row that stands for this one now. It may have been merged in turn: see surviving_key.
      merged_into bigint,
      -- The MasterRecord that the columns from kind to attributes are taken from.
      record jsonb,
      -- The master columns that a reviewer has set, which imports leave alone.
      edited text[],
      -- The master revisions that added the row and that last changed it.
      added_in int,
      revision int
    );
    create index on product (gold_key) where gold_key <> key;
    create index on product (series_key) where series_key <> key;
    create index on product (batch_id) where status = 'inferred';
    create index on product (authority) where authority <> 'MASTER';
    create index on product (lower(left(title, 60))) where status = 'gold';
    create index on product (state) where state <> 'live';
    create index on product (state) where edited <> '{}';
    create index on product (revision) where revision is not null;
    create index on product (merged_into) where merged_into is not null;
    create index on product using hash (title) where status = 'gold' and kind = 'series';
    create index on product using hash ((record ->> 'versionOf')) where record ->> 'versionOf' is not null;

    -- The gold row at the end of a row's merges: the row itself if it has none.
    create function surviving_key(start bigint) returns bigint language sql stable strict as $$
      with recursive merges as (
        select key, merged_into from product where key = start
        union
        select product.key, product.merged_into from merges join product on product.key = merges.merged_into
      )
      select key from merges where merged_into is null
    $$;

    -- Each change to the master. Writers take the lock 'master' first, so the ids are in the order of their commits.
    create table master_revision (
      id int generated always as identity primary key,
      actor text not null,
      reason text not null,
      made_at timestamptz not null default clock_timestamp()
    );

    -- Numbers the products that reviewers create without an id.
    create sequence master_id_number;

    create table master_import (
      id int generated always as identity primary key,
      -- 'waiting', then 'imported', 'previewed' or 'failed'; 'undoing' and 'undone' after 'imported'.
      status text not null default 'waiting',
      filename text,
      size bigint not null,
      signature text not null,
      stored_file text,
      mapping jsonb not null,
      preview boolean not null,
      overwrite boolean not null,
      attempts int not null default 0,
      progress real not null default 0,
      counts jsonb,
      -- The master columns that the file had.
      columns text[],
      problem jsonb,
      -- Null unless it changed the master.
      revision int references master_revision,
      registered_by text not null,
      registered_at timestamptz not null default now(),
      finished_at timestamptz,
      undone_by text,
      undone_at timestamptz,
      -- The rows that its undo left to reviewers.
      kept int
    );
    create index on master_import (id) where status in ('waiting', 'undoing');

    -- What an import did to each row. Of the rows that it inserted only the first are here: added_in finds them all.
    create table master_import_change (
      import_id int not null,
      -- The place of the row among those of the file.
      position int not null,
      -- 'added', 'updated' or 'conflict'.
      outcome text not null,
      key bigint not null,
      master_id text not null,
      title text not null,
      changes jsonb not null
    );
    create index on master_import_change (import_id, position);

    create table reconcile_token (
      id int generated always as identity primary key,
      name text not null,
      authority text,
      hash text not null unique,
      created_at timestamptz not null default now(),
      revoked_at timestamptz
    );

    insert into product (key, natural_key, authority, status, gold_key, loc, series_key, series_loc)
    values (0, '', '', 'none', 0, 100, 0, 100);

    create table product_history (
      id bigint generated always as identity primary key,
      product_key bigint not null,
      changed_at timestamptz not null,
      actor text not null,
      reason text not null,
      old_gold_key bigint not null,
      new_gold_key bigint not null,
      old_loc smallint not null,
      new_loc smallint not null,
      old_series_key bigint not null,
      new_series_key bigint not null,
      old_series_loc smallint not null,
      new_series_loc smallint not null,
      before jsonb not null,
      after jsonb not null
    );
    create index on product_history (product_key);
    -- The rows that have left a gold product or a series, to explain why its total moved.
    create index on product_history (old_gold_key) where old_gold_key <> product_key;
    create index on product_history (old_series_key) where old_series_key <> product_key;

    -- A row as its history would record it now.
    create function product_snapshot(p product) returns jsonb language sql stable as $$ select ${snapshotOf('p')} $$;

    -- A trigger, so that no writer can change a row without its history and its note for the gold rungs.
    -- Its plan is kept for the session, and a nested loop that suited one row would take hours over 100,000.
    create function record_product_changes() returns trigger language plpgsql set enable_nestloop = off as $$
    begin
      if coalesce(current_setting('goldkey.actor', true), '') = '' then
        raise exception 'A product may only be changed by a transaction that says who changes it and why';
      end if;
      with recorded as (
        insert into product_history (
          product_key, changed_at, actor, reason, old_gold_key, new_gold_key, old_loc, new_loc,
          old_series_key, new_series_key, old_series_loc, new_series_loc, before, after)
        select key, statement_timestamp(), current_setting('goldkey.actor'), current_setting('goldkey.reason'),
          o.gold_key, n.gold_key, o.loc, n.loc, o.series_key, n.series_key, o.series_loc, n.series_loc,
          ${snapshotOf('o')}, ${snapshotOf('n')}
        from old_rows o join new_rows n using (key)
        where ${valuesOf('o', RECORDED)} is distinct from ${valuesOf('n', RECORDED)}
        returning *
      )
      insert into rebuild_note (kind, product_key)
      select 'product', product_key from recorded
      where after ->> 'status' <> 'gold'
        and (old_gold_key, old_loc, old_series_key, old_series_loc) <> (new_gold_key, new_loc, new_series_key, new_series_loc);
      return null;
    end $$;

    create trigger record_changes after update on product
    referencing old table as old_rows new table as new_rows
    for each statement execute function record_product_changes();

    -- What cleanup has yet to do. A note is committed with the change that it describes.
    create table cleanup_note (
      id bigint generated always as identity primary key,
      -- 'batch': a batch was loaded. 'doubtful': retry every doubtful row.
      -- 'master': gold rows changed; they are those with this revision or a later one.
      kind text not null,
      batch_id int,
      revision int,
      noted_at timestamptz not null default now()
    );
  `;
}
