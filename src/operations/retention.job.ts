import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Config } from '../platform/config.ts';
import { Database, sql } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../platform/jobs/job-names.ts';
import { log } from '../platform/log.ts';
import { Scratch } from '../platform/storage/scratch.ts';
import { Storage, STORED_FILES_LOCK } from '../platform/storage/storage.ts';

const BATCHES_A_RUN = 1000;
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
    return this.config.rawRetentionDays && (await this.database.exists(this.expired())) ? [EVERYTHING] : [];
  }

  async run(): Promise<void> {
    const names = await this.database.transaction(async (tx) => {
      if (!(await tx.tryLock(STORED_FILES_LOCK))) return [];
      const batches = await tx.rows<{ id: number; stored_file: string }>(
        sql`${this.expired()} limit ${BATCHES_A_RUN} for update skip locked`,
      );
      await tx.run(sql`update batch set stored_file = null where id = any(${batches.map(({ id }) => id)})`);
      // A feed that was loaded from another's kept files shares them.
      return tx.column<string>(sql`
        select unnest(${batches.map((batch) => batch.stored_file)}::text[]) except select stored_file from batch`);
    });
    // After the commit: a crash here leaves a spare file, never a batch that names a lost one.
    for (const name of names) await this.storage.remove(name);
  }

  /** The file of a batch that has not been loaded is the only copy of its data, so it stays. */
  private expired() {
    return sql`
      select id, stored_file from batch
      where stored_file is not null and status not in ('registered', 'loading', 'failed')
        and registered_at < now() - make_interval(days => ${this.config.rawRetentionDays})`;
  }
}
