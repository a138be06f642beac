import { SqlMigration } from './sql-migration.ts';

export class ReviewCensus1799200000011 extends SqlMigration {
  readonly sql = `
    -- The source rows that have visible facts in a feed, by status and LOC.
    create table review_census (
      feed_id int not null,
      status text not null,
      loc smallint not null,
      members bigint not null,
      -- Those of them for which this is the first such feed, so that each row is counted once.
      rows bigint not null,
      amount numeric not null,
      primary key (feed_id, status, loc)
    ) with (fillfactor = 50);

    insert into review_census
    select feed_id, status, loc, count(*), count(*) filter (where is_first), sum(amount)
    from (
      select *, row_number() over (partition by product_key order by feed_id) = 1 as is_first
      from product_audience where facts > 0
    ) audience join product on key = product_key
    group by feed_id, status, loc;
  `;
}
