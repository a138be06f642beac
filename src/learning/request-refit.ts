import { type Queryable, sql } from '../platform/database/database.ts';

/** Asks for a refit and gives its id. Wake the 'refit' job once that is committed. */
export async function requestRefit(database: Queryable, actor: string): Promise<number> {
  return (await database.one<{ id: number }>(sql`insert into refit (requested_by) values (${actor}) returning id`)).id;
}
