import { type Queryable, sql } from '../platform/database/database.ts';
import type { TableShape } from './manifest.ts';

/** Every table that holds Goldkey's data. The queue's own are left out, since the sweep fills it again. */
export function tableShapes(database: Queryable): Promise<TableShape[]> {
  return database.rows<TableShape>(sql`
    select name, columns,
      format('create table %s (%s)%s', name, definitions, ' with (' || array_to_string(reloptions, ', ') || ')') as create,
      array(select pg_get_indexdef(indexrelid) from pg_index where indrelid = pg_class.oid order by indexrelid) as indexes
    from pg_class,
      format('%s.%I', relnamespace::regnamespace, relname) as name,
      lateral (
        select array_agg(quote_ident(attname) order by attnum) filter (where attgenerated = '') as columns,
          string_agg(
            concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod),
              'default ' || pg_get_expr(adbin, adrelid), case when attnotnull then 'not null' end),
            ', ' order by attnum) as definitions
        from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
        where attrelid = pg_class.oid and attnum > 0 and not attisdropped
      ) shape
    where relkind = 'r' and relnamespace::regnamespace::text in (current_schema(), 'rungs') and relname <> 'migrations'
    order by name`);
}
