import { SqlMigration } from './sql-migration.ts';

/** Gives the rungs that loads write the one index that `createFeedTables` does. */
export class RungIndexes1799200000002 extends SqlMigration {
  readonly sql = `
    do $$
    declare rung regclass; old regclass;
    begin
      for rung in
        select oid from pg_class
        where relnamespace = 'rungs'::regnamespace and relkind = 'r' and relname ~ '^(core|quarter_hour)_[0-9]+$'
      loop
        for old in select indexrelid from pg_index where indrelid = rung loop
          execute format('drop index %s', old);
        end loop;
        execute format('create index on %s (batch_id, slice_no, product_key)', rung);
      end loop;
    end $$;
  `;
}
