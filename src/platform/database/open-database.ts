import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { Config } from '../config.ts';
import { messageOf, Problem } from '../problem.ts';
import { Database, sql } from './database.ts';
import { hasEmbeddedDatabase, runningServerUrl, startEmbeddedPostgres } from './embedded-postgres.ts';

/**
 * `own` starts the embedded server, and refuses a folder that another process serves.
 * `visit` is for commands run beside the service: it joins a running server, and never makes a new database.
 */
export type DatabaseUse = 'own' | 'visit';

export interface OpenDatabase extends AsyncDisposable {
  database: Database;
}

/** Connects to DATABASE_URL or to the data folder's embedded PostgreSQL. */
export async function openDatabase({ databaseUrl, dataDir }: Config, use: DatabaseUse): Promise<OpenDatabase> {
  await using cleanup = new AsyncDisposableStack();
  let url = databaseUrl ?? (use === 'visit' ? await runningServerUrl(dataDir) : undefined);
  if (url === undefined) {
    if (use === 'visit' && !hasEmbeddedDatabase(dataDir)) {
      throw new Problem(
        'missing',
        'no-database',
        `${dataDir} holds no database. Set GOLDKEY_DATA_DIR or DATABASE_URL.`,
      );
    }
    cleanup.use(lockFolder(dataDir));
    url = cleanup.use(await startEmbeddedPostgres(dataDir)).url;
  }
  const database = cleanup.adopt(new Database(url), (opened) => opened.close());
  await database.run(sql`select`).catch((error: unknown) => {
    throw new Problem('unavailable', 'no-database', `The database cannot be reached: ${messageOf(error)}`);
  });
  const resources = cleanup.move();
  return { database, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}

/** SQLite is Node's only way to a file lock that the system releases when its process dies. */
function lockFolder(dataDir: string): Disposable {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(join(dataDir, 'lock'), { timeout: 1000 });
  try {
    lock.exec('begin exclusive');
    return lock;
  } catch {
    lock.close();
    const message = `Another Goldkey is using ${dataDir}. Stop it, or set GOLDKEY_DATA_DIR to another folder.`;
    throw new Problem('conflict', 'folder-in-use', message);
  }
}
