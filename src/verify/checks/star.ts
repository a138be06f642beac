import { sql } from '../../platform/database/database.ts';
import { ROLE_NAME } from '../../star/bi-login.ts';
import type { Check } from '../check.ts';

export const STAR_CHECKS: Check[] = [
  {
    promise: 'The BI login can read only the views, and write nothing.',
    findBreaches: (snapshot) =>
      snapshot.column(sql`
        select format('%s has a right on %s that it should not have.', rolname, pg_class.oid::regclass)
        from pg_roles, pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where rolname = (${ROLE_NAME}) and relkind in ('r', 'p', 'v', 'm')
          and nspname in (current_schema(), 'rungs', 'bullmq', 'star', 'facts')
          and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
          and (has_table_privilege(rolname, pg_class.oid, 'delete, truncate')
            or has_any_column_privilege(rolname, pg_class.oid,
              case when nspname in ('star', 'facts') then 'insert, update' else 'insert, update, select' end))
        order by 1`),
  },
];
