import { SqlMigration } from './sql-migration.ts';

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
      created_at timestamptz not null default now()
    );
    create index on product (gold_key) where gold_key <> key;
    create index on product (series_key) where series_key <> key;
    create index on product (batch_id) where status = 'inferred';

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

    -- A trigger, so that no writer can change a row without its history and its note for the gold rungs.
    create function record_product_changes() returns trigger language plpgsql as $$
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
          jsonb_strip_nulls(to_jsonb(o)), jsonb_strip_nulls(to_jsonb(n))
        from old_rows o join new_rows n using (key)
        where o is distinct from n
        returning *
      )
      insert into rebuild_note (kind, product_key, old_gold_key, old_series_key)
      select 'product', product_key, old_gold_key, old_series_key from recorded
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
      kind text not null,
      batch_id int,
      noted_at timestamptz not null default now()
    );
  `;
}
