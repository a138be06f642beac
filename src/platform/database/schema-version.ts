import { migrations } from '../../../migrations/index.ts';
import { Problem } from '../problem.ts';
import { type Queryable, sql } from './database.ts';

export const hasTable = (database: Queryable, name: string) =>
  database.exists(sql`select where to_regclass(${name}) is not null`);

/** A restore makes this table first and drops it last. */
export const RESTORE_MARK = 'unfinished_restore';

export async function refuseUnfinishedRestore(database: Queryable): Promise<void> {
  if (!(await hasTable(database, RESTORE_MARK))) return;
  throw new Problem('conflict', 'unfinished-restore', 'A restore into this database has not finished. Run it again.');
}

export async function appliedMigrations(database: Queryable): Promise<string[]> {
  if (!(await hasTable(database, 'migrations'))) return [];
  return database.column<string>(sql`select name from migrations order by id`);
}

/** A release cannot know what a later one's migrations mean, so it leaves such data alone. */
export function refuseNewerSchema(applied: string[]): void {
  const unknown = applied.filter((name) => !migrations.some((migration) => migration.name === name));
  if (unknown.length === 0) return;
  const message = `This data was written by a newer release of Goldkey (${unknown.join(', ')}). Run that release or a later one.`;
  throw new Problem('conflict', 'newer-schema', message);
}

export async function requireCurrentSchema(database: Queryable): Promise<void> {
  await refuseUnfinishedRestore(database);
  const applied = await appliedMigrations(database);
  refuseNewerSchema(applied);
  if (applied.length === migrations.length) return;
  throw new Problem(
    'conflict',
    'older-schema',
    'The database is not up to date. Run "goldkey serve" once to migrate it.',
  );
}
