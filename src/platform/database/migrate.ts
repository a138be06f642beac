import { DataSource } from 'typeorm';
import { migrations } from '../../../migrations/index.ts';
import { Problem } from '../problem.ts';
import { type Database, sql } from './database.ts';
import { appliedMigrations, refuseNewerSchema } from './schema-version.ts';

const OLDEST_SERVER_VERSION = 15;

/** Brings the schema up to date, or as far as `wanted` goes. Processes that start together take turns. */
export async function migrate(database: Database, wanted = migrations): Promise<void> {
  await database.transaction(async (tx) => {
    await tx.lock('migrate');
    await checkServer(database);
    const applied = await appliedMigrations(database);
    refuseNewerSchema(applied);
    if (applied.length === wanted.length) return;
    const source = await new DataSource({ type: 'postgres', url: database.url, migrations: wanted }).initialize();
    await source.runMigrations({ transaction: 'all' }).finally(() => source.destroy());
  });
}

async function checkServer(database: Database): Promise<void> {
  const { version, encoding } = await database.one<{ version: number; encoding: string }>(sql`
    select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding`);
  if (version >= OLDEST_SERVER_VERSION && encoding === 'UTF8') return;
  throw new Problem(
    'invalid',
    'unsuitable-database',
    `Goldkey needs PostgreSQL ${OLDEST_SERVER_VERSION} or later and a UTF8 database; this is version ${version} with ${encoding}.`,
  );
}
