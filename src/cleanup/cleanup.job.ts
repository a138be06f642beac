import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database, sql } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../platform/jobs/job-names.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { Threads } from '../platform/threads/threads.ts';
import type { NoteKind } from './notes.ts';
import stepTask from './step.task.ts';

/** A round costs about the same for one small batch as for ten, and competes with their loads. */
const STREAM_PAUSE_MS = 200;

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
    for (let waiting = await this.waitingKinds(); waiting.length > 0;) {
      const step = await this.threads.run(stepTask, undefined, 'resident');
      if (step === 'idle') return;
      if (step === 'advanced') continue;
      this.jobs.wake('rebuild');
      waiting = await this.waitingKinds();
      // Batches that came in during a round are a stream, so more will follow.
      if (waiting.length === 1 && waiting[0] === 'batch') await sleep(STREAM_PAUSE_MS);
    }
  }

  private waitingKinds(): Promise<NoteKind[]> {
    return this.database.column(sql`select distinct kind from cleanup_note`);
  }
}
