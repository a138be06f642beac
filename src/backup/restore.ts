import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createZstdDecompress } from 'node:zlib';
import { from as copyFrom } from 'pg-copy-streams';
import { migrations } from '../../migrations/index.ts';
import { type Database, raw, sql, type Transaction } from '../platform/database/database.ts';
import { migrate } from '../platform/database/migrate.ts';
import { hasTable, refuseNewerSchema, RESTORE_MARK } from '../platform/database/schema-version.ts';
import { Problem } from '../platform/problem.ts';
import type { Scratch } from '../platform/storage/scratch.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { restoreStar } from '../star/refresh-views.ts';
import { type Manifest, readManifest } from './manifest.ts';

export interface Backup extends Manifest {
  folder: string;
}

/** Reads a backup's manifest, and checks every file against it before anything is touched. */
export async function openBackup(folder: string): Promise<Backup> {
  const manifest = await readManifest(folder);
  refuseNewerSchema(manifest.migrations);
  for (const { path, signature } of [...manifest.tables, ...manifest.storedFiles]) {
    const hash = createHash('sha256').setEncoding('hex');
    const found = await pipeline(createReadStream(join(folder, path)), hash).then(
      () => hash.read() as string,
      () => 'missing',
    );
    if (found !== signature)
      throw new Problem('unreadable', 'bad-backup', `The backup’s file ${path} is missing or damaged.`);
  }
  return { ...manifest, folder };
}

/** Fills an empty database under the schema that the backup was made with, then migrates it to today's. */
export async function restore(backup: Backup, database: Database, storage: Storage, scratch: Scratch): Promise<void> {
  if ((await hasTable(database, 'migrations')) && !(await hasTable(database, RESTORE_MARK))) {
    const message = 'The target already holds data. Restore into a new GOLDKEY_DATA_DIR or an empty database.';
    throw new Problem('conflict', 'not-empty', message);
  }
  await database.run(sql`create table if not exists ${raw(RESTORE_MARK)} ()`);
  await migrate(
    database,
    migrations.filter(({ name }) => backup.migrations.includes(name)),
  );
  for (const { path } of backup.storedFiles) {
    await using copy = await scratch.file();
    await copyFile(join(backup.folder, path), copy.path);
    await storage.put(copy.path, path);
  }
  await database.transaction(async (tx) => {
    await withoutForeignKeys(tx, () => fillTables(tx, backup));
    for (const { name, value } of backup.sequences) await tx.run(sql`select setval(${name}, ${value})`);
    // The original may live on, on the same PostgreSQL or Redis.
    await tx.run(sql`update warehouse set id = default`);
    await tx.run(sql`drop table ${raw(RESTORE_MARK)}`);
  });
  await migrate(database);
  await restoreStar(database);
  await database.run(sql`analyze`);
}

async function fillTables(tx: Transaction, { folder, tables }: Backup): Promise<void> {
  for (const { name, columns, create, indexes, path } of tables) {
    const isMigrated = await hasTable(tx, name);
    await tx.run(raw(isMigrated ? `truncate ${name}` : create));
    const rows = tx.client.query(copyFrom(`copy ${name} (${columns.join(', ')}) from stdin`));
    await pipeline(createReadStream(join(folder, path)), createZstdDecompress(), rows);
    if (!isMigrated) for (const index of indexes) await tx.run(raw(index));
  }
}

/** Tables can then be filled in any order. Adding the keys again checks them. */
async function withoutForeignKeys(tx: Transaction, work: () => Promise<void>): Promise<void> {
  const keys = await tx.rows<{ drop: string; add: string }>(sql`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace::regnamespace::text = current_schema()`);
  for (const { drop } of keys) await tx.run(raw(drop));
  await work();
  for (const { add } of keys) await tx.run(raw(add));
}
