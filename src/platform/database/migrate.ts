import { DataSource } from 'typeorm';
import { migrations } from '../../../migrations/index.ts';
import { Problem } from '../problem.ts';
import { type Database, sql } from './database.ts';

const OLDEST_SERVER_VERSION = 15;

/** Brings the schema up to date. Processes that start together take turns. */
export async function migrate(database: Database): Promise<void> {
  await database.transaction(async (tx) => {
    await tx.lock('migrate');
    await checkServer(database);
    const source = await new DataSource({ type: 'postgres', url: database.url, migrations }).initialize();
    try {
      await refuseNewerSchema(database);
      await source.runMigrations({ transaction: 'all' });
    } finally {
      await source.destroy();
    }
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

async function refuseNewerSchema(database: Database): Promise<void> {
  if (!(await database.exists(sql`select where to_regclass('migrations') is not null`))) return;
  const known = migrations.map((migration) => migration.name);
  const unknown = await database.column<string>(sql`select name from migrations where name <> all(${known})`);
  if (unknown.length === 0) return;
  throw new Problem(
    'conflict',
    'newer-schema',
    `This database was upgraded by a newer release of Goldkey (${unknown.join(', ')}). Run that release or a later one.`,
  );
}
