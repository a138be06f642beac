import { Injectable } from '@nestjs/common';
import { Database, sql } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../platform/jobs/job-names.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { Threads } from '../platform/threads/threads.ts';
import stepTask from './step.task.ts';

/** Works off the cleanup notes: it matches source rows, and carries changes of the master to them. */
@Injectable()
@Handles('cleanup')
export class CleanupJob implements JobHandler {
  constructor(
    private readonly database: Database,
    private readonly threads: Threads,
    private readonly jobs: Jobs,
  ) {}

  async pending(): Promise<string[]> {
    return (await this.database.exists(sql`select from cleanup_note`)) ? [EVERYTHING] : [];
  }

  async run(): Promise<void> {
    for (;;) {
      const step = await this.threads.run(stepTask, undefined, 'resident');
      if (step === 'idle') return;
      if (step === 'finished') this.jobs.wake('rebuild');
    }
  }
}
