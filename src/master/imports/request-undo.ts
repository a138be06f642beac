import { type Queryable, sql } from '../../platform/database/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';

/** Imports are undone from the latest back. */
export async function refuseIfBuiltOn(database: Queryable, revision: number | null): Promise<void> {
  const { later } = await database.one<{ later: number | null }>(sql`
    select max(id) as later from master_import where status in ('imported', 'undoing') and revision > ${revision}`);
  if (later === null) return;
  throw new Problem('conflict', 'later-import', `Import ${later} changed the master since. Undo that first.`);
}

/** Queues the undo of an import, for `ImportHandler`. */
export async function requestUndo(database: Queryable, id: number, actor: string): Promise<void> {
  const found = await database.first<{ status: string; revision: number | null }>(sql`
    select status, revision from master_import where id = ${id}`);
  if (!found) throw notFound(`import ${id}`);
  if (found.status === 'undoing') return;
  if (found.status !== 'imported') {
    throw new Problem('conflict', 'not-imported', `Import ${id} has the status ${found.status}: nothing to undo.`);
  }
  await refuseIfBuiltOn(database, found.revision);
  await database.run(sql`
    update master_import set status = 'undoing', undone_by = ${actor}, attempts = 0, problem = null
    where id = ${id} and status = 'imported'`);
}
