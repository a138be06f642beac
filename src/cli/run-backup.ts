import { backUp } from '../backup/backup.ts';
import type { Manifest } from '../backup/manifest.ts';
import { openBackup, restore } from '../backup/restore.ts';
import { Config } from '../platform/config.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { openStorage } from '../platform/storage/open-storage.ts';
import { Scratch } from '../platform/storage/scratch.ts';

const contents = ({ tables, storedFiles }: Manifest) => `${tables.length} tables and ${storedFiles.length} kept files`;

export async function runBackup(folder: string): Promise<void> {
  const config = new Config();
  // A backup is wanted most before an upgrade, so an older schema will do.
  await using opened = await openDatabase(config, 'visit');
  const manifest = await backUp(opened.database, await openStorage(config, new Scratch(config)), folder);
  console.log(`Backed up ${contents(manifest)} to ${folder}.`);
}

export async function runRestore(folder: string): Promise<void> {
  const config = new Config();
  const scratch = new Scratch(config);
  const backup = await openBackup(folder);
  await using opened = await openDatabase(config, 'own');
  await restore(backup, opened.database, await openStorage(config, scratch), scratch);
  console.log(`Restored ${contents(backup)}, as of ${backup.createdAt}.`);
}
