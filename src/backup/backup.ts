import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createZstdCompress } from 'node:zlib';
import { to as copyTo } from 'pg-copy-streams';
import { type Database, raw, sql, type Transaction } from '../platform/database/database.ts';
import { appliedMigrations, hasTable, refuseUnfinishedRestore } from '../platform/database/schema-version.ts';
import { messageOf, Problem } from '../platform/problem.ts';
import { type Storage, STORED_FILES_LOCK } from '../platform/storage/storage.ts';
import { writeSigned } from '../platform/storage/write-signed.ts';
import { BACKUP_FORMAT, type BackupFile, type Manifest, type TableShape, writeManifest } from './manifest.ts';
import { tableShapes } from './table-shapes.ts';

/** Copies one snapshot of the database, and the files that it names, into a new folder. The service may be running. */
export async function backUp(database: Database, storage: Storage, folder: string): Promise<Manifest> {
  await refuseUnfinishedRestore(database);
  if (!(await hasTable(database, 'migrations')))
    throw new Problem('missing', 'no-database', 'This database holds no Goldkey data.');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0) {
    throw new Problem('conflict', 'not-empty', `${folder} is not empty. Name a new folder for the backup.`);
  }
  const manifest = await database.transaction(async (guard) => {
    await guard.lock(STORED_FILES_LOCK, 'shared');
    const names = (await tableShapes(guard)).map(({ name }) => name);
    return database.transaction(async (snapshot) => {
      // Locked before the snapshot is taken, since a table that is truncated or rewritten later would look empty.
      await snapshot.run(sql`lock ${raw(names.join(', '))} in access share mode`);
      return copySnapshot(snapshot, storage, folder);
    }, 'repeatable read read only');
  });
  await writeManifest(folder, manifest);
  return manifest;
}

async function copySnapshot(snapshot: Transaction, storage: Storage, folder: string): Promise<Manifest> {
  const save = async (path: string, content: AsyncIterable<Uint8Array>): Promise<BackupFile> => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    return { path, ...(await writeSigned(content, join(folder, path), { flush: true })) };
  };
  const createdAt = new Date().toISOString();
  const tables = [];
  for (const table of await tableShapes(snapshot)) {
    const rows = snapshot.client.query(copyTo(`copy ${table.name} (${table.columns.join(', ')}) to stdout`));
    const path = `tables/${table.name.replaceAll(/[^\w.]/g, '_')}.zst`;
    tables.push({ ...table, ...(await save(path, rows.compose(createZstdCompress()))) });
  }
  const storedFiles = [];
  for (const name of await storedFileNames(snapshot, tables)) {
    const content = await storage.read(name).catch((error: unknown) => {
      const advice = 'Run the backup with the service’s own GOLDKEY_DATA_DIR or GOLDKEY_STORAGE_URL.';
      throw new Problem(
        'missing',
        'missing-file',
        `The kept file ${name} cannot be read (${messageOf(error)}). ${advice}`,
      );
    });
    storedFiles.push(await save(name, content));
  }
  const sequences = await snapshot.rows<Manifest['sequences'][number]>(sql`
    select format('%I.%I', schemaname, sequencename) as name, last_value as value from pg_sequences
    where schemaname = current_schema() and last_value is not null and sequencename <> 'migrations_id_seq'`);
  const migrations = await appliedMigrations(snapshot);
  return { format: BACKUP_FORMAT, createdAt, migrations, tables, sequences, storedFiles };
}

async function storedFileNames(snapshot: Transaction, tables: TableShape[]): Promise<Set<string>> {
  const names = new Set<string>();
  for (const table of tables.filter(({ columns }) => columns.includes('stored_file'))) {
    const query = sql`select stored_file from ${raw(table.name)} where stored_file is not null`;
    for (const name of await snapshot.column<string>(query)) names.add(name);
  }
  return names;
}
