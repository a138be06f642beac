import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem } from '../platform/problem.ts';
import type { Signed } from '../platform/storage/write-signed.ts';

export const BACKUP_FORMAT = 1;

/** A file in the backup's folder. */
export interface BackupFile extends Signed {
  path: string;
}

export interface TableShape {
  /** Qualified and quoted, as are the columns. */
  name: string;
  /** Those that hold data: generated ones are left out. */
  columns: string[];
  /** Statements for a table that no migration makes, such as a feed's rungs. */
  create: string;
  indexes: string[];
}

/** The table of contents. It is written last, so a folder without one is an unfinished backup. */
export interface Manifest {
  format: number;
  createdAt: string;
  migrations: string[];
  /** Each as COPY text, compressed with zstd. */
  tables: (TableShape & BackupFile)[];
  sequences: { name: string; value: string }[];
  /** Under the names that they have in storage. */
  storedFiles: BackupFile[];
}

const NAME = 'manifest.json';
const SAFE_PATH = /^\w+\/\w[\w.-]*$/;

export const writeManifest = (folder: string, manifest: Manifest) =>
  writeFile(join(folder, NAME), JSON.stringify(manifest, null, 2), { flush: true, mode: 0o600 });

export async function readManifest(folder: string): Promise<Manifest> {
  const refuse = (why: string) => new Problem('unreadable', 'bad-backup', `${folder} cannot be restored: ${why}.`);
  const manifest = await readFile(join(folder, NAME), 'utf8')
    .then((text) => JSON.parse(text) as Manifest)
    .catch(() => {
      throw refuse(`it has no readable ${NAME}, so it is no backup or an unfinished one`);
    });
  if (manifest.format !== BACKUP_FORMAT) throw refuse('it is in a format that this release does not know');
  const stray = [...manifest.tables, ...manifest.storedFiles].find(({ path }) => !SAFE_PATH.test(path));
  if (stray) throw refuse(`it names the file ${stray.path}, which is not its own`);
  return manifest;
}
