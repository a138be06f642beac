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
      -- The rest of a refusal or failure: its kind, code and details.
      problem jsonb,
      filename text,
      size bigint not null,
      signature text not null,
      stored_file text,
      sender_id text,
      -- What the sender said about the file: its period or window, and its control totals.
      terms jsonb not null default '{}',
      -- Loads that were begun and came to no end of their own.
      attempts int not null default 0,
      progress real,
      load_no int,
      -- The rule that the batch was loaded under, and the time that it covers. The end is not included.
      overlap text,
      starts_at timestamptz,
      ends_at timestamptz,
      first_day date,
      last_day date,
      -- The same for the same rows, in any order and format.
      fingerprint bigint,
      file_rows bigint,
      loaded_rows bigint,
      skipped_rows bigint,
      filtered_rows bigint,
      bad_rows bigint,
      -- The rows that are visible now; the other counts stay as the load left them.
      counted_rows bigint,
      totals jsonb,
      match_rate real,
      flags jsonb not null default '[]',
      registered_by text not null,
      registered_at timestamptz not null default now(),
      started_at timestamptz,
      loaded_at timestamptz,
      cleaned_at timestamptz,
      published_at timestamptz,
      withdrawn_by text,
      withdrawn_at timestamptz
    );
    create index on batch (feed_id, id);
    create index on batch (status) where status in ('registered', 'loading', 'loaded', 'cleaned');
    create index on batch (signature);
    create index on batch (sender_id) where sender_id is not null;
    create index on batch (fingerprint) where fingerprint is not null;
    create index on batch (feed_id, ends_at) where ends_at is not null;
    create sequence load_no as int;

    -- The files in the inbox that have been delivered, with the size and time of change that they then had.
    create table inbox_file (
      feed_id int not null references feed,
      name text not null,
      stamp text not null,
      primary key (feed_id, name)
    );

    create table bad_row (
      batch_id int not null references batch,
      line bigint not null,
      sheet text,
      column_name text,
      value text not null,
      expected text not null
    );
    create index on bad_row (batch_id, line);

    -- The rows of a batch that are shown or hidden together: one period, and one value of each sliceBy attribute.
    create table slice (
      batch_id int not null references batch,
      slice_no int not null,
      feed_id int not null,
      first_day date not null,
      last_day date not null,
      -- The sliceBy attributes by name, without those that are empty.
      attributes jsonb not null,
      -- The time that the slice speaks for, and the part of it that its rows lie in. Dates stand as midnight in UTC.
      claim tstzrange not null,
      extent tstzrange not null,
      -- The batches that had loaded these row ids before. The slice's own batch marks repeats within the file.
      shadowed_by int[] not null,
      facts bigint not null,
      fingerprint bigint not null,
      totals jsonb not null,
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
