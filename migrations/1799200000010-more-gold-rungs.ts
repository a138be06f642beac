import { SqlMigration } from './sql-migration.ts';

export class MoreGoldRungs1799200000010 extends SqlMigration {
  readonly sql = `
    -- The next rebuild gives each feed the rungs that it lacks. Until then, questions read the core rung.
    update published_feed set version = 0;
    insert into rebuild_note (kind, feed_id) select 'feed', feed_id from published_feed;

    do $$
    declare rung regclass;
    begin
      for rung in
        select oid from pg_class
        where relnamespace = 'rungs'::regnamespace and relkind = 'r' and relname ~ '^(gold|series)_month_'
      loop
        execute format('alter table %s set (fillfactor = 50)', rung);
      end loop;
    end $$;
  `;
}
