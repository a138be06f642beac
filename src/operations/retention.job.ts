import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Config } from '../platform/config.ts';
import { Database, join, sql, type Sql } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../platform/jobs/job-names.ts';
import { log } from '../platform/log.ts';
import { Scratch } from '../platform/storage/scratch.ts';
import { Storage, STORED_FILES_LOCK } from '../platform/storage/storage.ts';

const FILE_LOGS = [sql`batch`, sql`master_import`];
const FILES_A_RUN = 1000;
const HOUR_MS = 60 * 60_000;

/** Removes raw files that have outlived GOLDKEY_RAW_RETENTION_DAYS, and scratch files that a crash left. */
@Injectable()
@Handles('retention')
export class RetentionJob implements JobHandler, OnApplicationBootstrap {
  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly scratch: Scratch,
  ) {}

  /** Scratch files may be on this machine alone, so each process sees to its own folder. */
  onApplicationBootstrap(): void {
    const tidy = () =>
      void this.scratch.removeAbandoned().catch((err: unknown) => log.warn({ err }, 'Scratch files were not tidied'));
    setInterval(tidy, HOUR_MS).unref();
    tidy();
  }

  async pending(): Promise<string[]> {
    const anyExpired = join(
      FILE_LOGS.map((table) => this.expired(table)),
      ' union all ',
    );
    return this.config.rawRetentionDays && (await this.database.exists(anyExpired)) ? [EVERYTHING] : [];
  }

  async run(): Promise<void> {
    for (const table of FILE_LOGS) {
      // After the commit: a crash here leaves a spare file, never a row that names a lost one.
      for (const name of await this.forgetExpired(table)) await this.storage.remove(name);
    }
  }

  private forgetExpired(table: Sql): Promise<string[]> {
    return this.database.transaction(async (tx) => {
      if (!(await tx.tryLock(STORED_FILES_LOCK))) return [];
      const rows = await tx.rows<{ id: number; stored_file: string }>(
        sql`${this.expired(table)} limit ${FILES_A_RUN} for update skip locked`,
      );
      await tx.run(sql`update ${table} set stored_file = null where id = any(${rows.map(({ id }) => id)})`);
      // A feed that was loaded from another's kept files shares them, and so does an import that was applied again.
      return tx.column<string>(sql`
        select unnest(${rows.map((row) => row.stored_file)}::text[]) except select stored_file from ${table}`);
    });
  }

  /** A file that has not been loaded or imported is the only copy of its data, so it stays. */
  private expired(table: Sql): Sql {
    return sql`
      select id, stored_file from ${table}
      where stored_file is not null and status not in ('registered', 'loading', 'waiting', 'failed')
        and registered_at < now() - make_interval(days => ${this.config.rawRetentionDays})`;
  }
}
