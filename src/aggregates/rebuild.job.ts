import { Injectable } from '@nestjs/common';
import { Database, sql, sqlStateOf } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../platform/jobs/job-names.ts';
import { rebuild } from './rebuild.ts';

const LARGE_BATCH_ROWS = 20_000;
const LONGEST_WAIT_FOR_CLEANUP = '60 seconds';
const LOCK_NOT_AVAILABLE = '55P03';

@Injectable()
@Handles('rebuild')
export class RebuildJob implements JobHandler {
  constructor(private readonly database: Database) {}

  async pending(): Promise<string[]> {
    return (await this.database.exists(sql`select from rebuild_note`)) ? [EVERYTHING] : [];
  }

  async run(): Promise<void> {
    if ((await this.pending()).length === 0 || (await this.shouldWaitForCleanup())) return;
    await rebuild(this.database).catch((error: unknown) => {
      // A reader was using a table that needs a new column. The sweep comes back to it.
      if (sqlStateOf(error) !== LOCK_NOT_AVAILABLE) throw error;
    });
  }

  /** A large batch would be built twice: as unresolved now, and under its matches a moment later. */
  private shouldWaitForCleanup(): Promise<boolean> {
    return this.database.exists(sql`
      select from batch
      where status = 'loaded' and loaded_rows >= ${LARGE_BATCH_ROWS}
        and exists (select from rebuild_note where batch_id = batch.id)
        and not exists (select from rebuild_note where noted_at < now() - ${LONGEST_WAIT_FOR_CLEANUP}::interval)`);
  }
}
