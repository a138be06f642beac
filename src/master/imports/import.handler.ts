import { Injectable } from '@nestjs/common';
import { Database, sql } from '../../platform/database/database.ts';
import { Handles, type JobHandler } from '../../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../../platform/jobs/job-names.ts';
import { Jobs } from '../../platform/jobs/jobs.ts';
import { Problem } from '../../platform/problem.ts';
import { Storage } from '../../platform/storage/storage.ts';
import { Threads } from '../../platform/threads/threads.ts';
import importTask, { type WaitingImport } from './import.task.ts';
import undoTask from './undo-import.task.ts';

/** A file that crashes every process that reads it must not hold up the imports behind it for good. */
const MOST_ATTEMPTS = 8;

type Attempt = WaitingImport & { status: 'waiting' | 'undoing'; storedFile: string; attempts: number };

const UNFINISHED = sql`from master_import where status in ('waiting', 'undoing')`;

/** Runs the waiting imports and undos one at a time, in the order of the imports' arrival. */
@Injectable()
@Handles('import')
export class ImportHandler implements JobHandler {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly storage: Storage,
    private readonly threads: Threads,
  ) {}

  async pending(): Promise<string[]> {
    return (await this.database.exists(sql`select ${UNFINISHED}`)) ? [EVERYTHING] : [];
  }

  run(): Promise<void> {
    return this.database.transaction(async (turn) => {
      if (!(await turn.tryLock('import'))) return;
      for (let attempt = await this.beginOldest(); attempt; attempt = await this.beginOldest()) {
        await this.carryOut(attempt);
      }
    });
  }

  private beginOldest(): Promise<Attempt | undefined> {
    return this.database.first(sql`
      update master_import set attempts = attempts + 1
      where id = (select min(id) ${UNFINISHED})
      returning id, status, filename, mapping, preview, overwrite, registered_by as actor, stored_file as "storedFile", attempts`);
  }

  private async carryOut(attempt: Attempt): Promise<void> {
    try {
      if (attempt.attempts > MOST_ATTEMPTS) {
        const message = `The work was cut short ${MOST_ATTEMPTS} times; the log has the cause. It can be tried again.`;
        throw new Problem('unavailable', 'gave-up', message);
      }
      await (attempt.status === 'undoing' ? this.threads.run(undoTask, attempt.id) : this.import(attempt));
      this.jobs.wake('cleanup');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A message may quote a NUL from the file, which PostgreSQL cannot store.
      const problem = JSON.stringify(error, (_, value: unknown) =>
        typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '\uFFFD') : value,
      );
      const outcome =
        attempt.status === 'undoing'
          ? sql`status = 'imported', undone_by = null`
          : sql`status = 'failed', finished_at = now()`;
      await this.database.run(sql`
        update master_import set ${outcome}, problem = ${problem} where id = ${attempt.id} and status = ${attempt.status}`);
    }
  }

  private async import(attempt: Attempt): Promise<void> {
    await using file = await this.storage.fetch(attempt.storedFile);
    await this.threads.run(importTask, { ...attempt, path: file.path });
  }
}
