import { SqlMigration } from './sql-migration.ts';

export class Review1799100000005 extends SqlMigration {
  readonly sql = `
    -- Further kinds of note. 'decision': a reviewer decided on this row. 'alias': an alias of this title was made or
    -- revoked. 'threshold': the accept threshold changed. 'model': another model is in use.
    alter table cleanup_note
      add product_key bigint,
      add title_key bigint,
      -- The rows that the note calls for are in cleanup_due, or done.
      add planned boolean not null default false;

    -- The rows that cleanup has yet to visit for the planned notes of each kind.
    create table cleanup_due (
      kind text not null,
      position int not null,
      product_key bigint not null,
      primary key (kind, position)
    );

    -- What is known of all the source rows of one authority.
    create table source (
      authority text primary key,
      products int not null,
      -- The matcher's SourceProfile, and the circumstances that it was estimated in.
      profile jsonb,
      profiled_products int,
      profiled_master_size int,
      profiled_model int
    );

    -- The matcher's last word on each source row, whatever reviewers have said.
    create table product_match (
      product_key bigint primary key,
      authority text not null,
      -- Shared by the rows of one authority that have one series title.
      title_key bigint not null,
      gold_key bigint,
      loc smallint not null default 0,
      series_key bigint,
      series_loc smallint not null default 0,
      candidates jsonb not null default '[]',
      -- Hashes of the terms by which a change to the master can affect the match.
      terms bigint[] not null default '{}'
    );
    create index on product_match (authority, product_key);
    create index on product_match (title_key);
    create index on product_match using gin (terms);

    create table decision (
      id int generated always as identity primary key,
      product_key bigint not null,
      action text not null,
      -- The gold row that the action named.
      named_key bigint,
      actor text not null,
      actor_key_id int not null,
      reason text,
      decided_at timestamptz not null default clock_timestamp(),
      -- The model's best candidate at that time.
      model_gold_key bigint,
      model_loc smallint not null,

      -- The outcome of all decisions on the row up to this one. The verdict is 'confirmed', 'absent' or none.
      verdict text,
      gold_key bigint,
      rejected bigint[] not null,
      -- The decision that this outcome comes from: this one or, after an undo, an earlier one or none.
      outcome_of int references decision,
      -- The decision whose outcome an undo of this one goes back to.
      previous_id int references decision,
      is_latest boolean not null default true
    );
    create unique index on decision (product_key) where is_latest;
    create index on decision (product_key, id);
    create index on decision (gold_key) where is_latest;

    create view latest_decision as select * from decision where is_latest;

    create table series_alias (
      id int generated always as identity primary key,
      authority text not null,
      title text not null,
      -- The title as the matcher knows it.
      source_title text not null,
      title_key bigint not null,
      series_key bigint not null,
      created_by text not null,
      reason text,
      created_at timestamptz not null default now(),
      revoked_by text,
      revoked_at timestamptz
    );
    create unique index on series_alias (title_key) where revoked_at is null;

    -- What each feed counts as its audience: a measure, or its facts where that is null.
    create table feed_audience (
      feed_id int primary key,
      measure text,
      total numeric not null default 0,
      -- Roughly the total of all feeds with this measure. Dividing by it makes different measures comparable.
      scale float8 not null default 1
    );

    -- The slices that product_audience has counted.
    create table audience_slice (
      feed_id int not null,
      batch_id int not null,
      slice_no int not null,
      primary key (feed_id, batch_id, slice_no)
    );

    create table product_audience (
      product_key bigint not null,
      feed_id int not null,
      amount numeric not null,
      facts bigint not null,
      primary key (product_key, feed_id)
    ) with (fillfactor = 70);

    -- Accepted matches that were drawn at random for review, as they were when drawn.
    create table spot_check (
      product_key bigint primary key,
      gold_key bigint not null,
      loc smallint not null
    );

    create table review_queue (
      product_key bigint primary key,
      -- 'doubtful', 'retired', 'new-candidate' or 'spot-check'.
      cause text not null,
      status text not null,
      loc smallint not null,
      title_key bigint not null,
      feed_ids int[] not null,
      -- The row's audience in each feed, divided by the feed's scale, added up.
      stake float8 not null
    );
    create index on review_queue (stake, product_key);
    create index on review_queue (title_key);
    create index on review_queue (cause) where cause <> 'doubtful';

    create table model (
      version int generated always as identity primary key,
      -- Null for the model that ships with Goldkey.
      parameters jsonb,
      fitted_from int references model,
      created_at timestamptz not null default now()
    );
    insert into model default values;

    -- The newest row names the model in use.
    create table model_use (
      id int generated always as identity primary key,
      version int not null references model,
      actor text not null,
      since timestamptz not null default now()
    );
    insert into model_use (version, actor) values (1, 'goldkey');

    create table refit (
      id int generated always as identity primary key,
      -- 'waiting', then 'adopted', 'declined' or 'failed'.
      status text not null default 'waiting',
      attempts int not null default 0,
      requested_by text not null,
      requested_at timestamptz not null default now(),
      finished_at timestamptz,
      outcome text,
      trial jsonb,
      version int references model
    );
    create index on refit (id) where status = 'waiting';
  `;
}
