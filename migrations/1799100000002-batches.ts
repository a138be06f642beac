import { SqlMigration } from './sql-migration.ts';

export class Batches1799100000002 extends SqlMigration {
  readonly sql = `
    -- The tables that each feed has to itself: its atomic facts and its rungs.
    create schema rungs;

    create table feed (
      id int generated always as identity primary key,
      name text not null unique,
      version int not null,
      definition jsonb not null,
      layout jsonb not null,
      created_at timestamptz not null default now()
    );

    create table feed_version (
      feed_id int not null references feed,
      version int not null,
      definition jsonb not null,
      created_by text not null,
      created_at timestamptz not null default now(),
      primary key (feed_id, version)
    );

    create table batch (
      id int generated always as identity primary key,
      feed_id int not null references feed,
      feed_version int not null,
      status text not null,
      reason text,
      filename text,
      size bigint not null,
      signature text not null,
      stored_file text,
      loaded_rows bigint,
      totals jsonb,
      registered_by text not null,
      registered_at timestamptz not null default now(),
      loaded_at timestamptz,
      cleaned_at timestamptz,
      published_at timestamptz
    );
    create index on batch (feed_id, id);
    create index on batch (status) where status in ('registered', 'loading', 'loaded', 'cleaned');

    -- The rows of a batch that are shown or hidden together: one period, and one value of each sliceBy attribute.
    create table slice (
      batch_id int not null references batch,
      slice_no int not null,
      feed_id int not null,
      first_day date not null,
      last_day date not null,
      facts bigint not null,
      primary key (batch_id, slice_no)
    );
    create index on slice (feed_id, first_day);

    -- Each span of time in which a slice counted. It counts now while hidden_at is null.
    create table visibility (
      batch_id int not null,
      slice_no int not null,
      shown_at timestamptz not null,
      hidden_at timestamptz,
      -- The batch whose load, withdrawal or restoring brought each change about.
      shown_by int not null,
      hidden_by int,
      foreign key (batch_id, slice_no) references slice
    );
    create unique index on visibility (batch_id, slice_no) where hidden_at is null;
    create index on visibility (batch_id);

    create view visible_slice as select batch_id, slice_no from visibility where hidden_at is null;
  `;
}
