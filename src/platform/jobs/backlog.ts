import { Injectable } from '@nestjs/common';
import { Database, sql, type Sql } from '../database/database.ts';
import type { Waiting } from '../http/waiting.ts';
import { poll } from '../poll.ts';
import { Jobs } from './jobs.ts';

/** The notes that a committed change leaves for cleanup and for the gold rungs. */
@Injectable()
export class Backlog {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  /** Wakes the jobs that follow a committed change and, if the caller asked to wait, sees it through to the totals. */
  async follow({ until, signal }: Waiting): Promise<void> {
    this.jobs.wake('cleanup');
    this.jobs.wake('rebuild');
    if (until !== 'done') return;
    // A scheduled retry of all doubtful rows is nobody's change, and cleanup lets other work overtake it.
    await this.drain(sql`(select id from cleanup_note where kind <> 'doubtful') note`, signal);
    await this.drain(sql`rebuild_note`, signal);
  }

  /** Later notes are not waited for, so a busy service still answers. */
  private async drain(notes: Sql, signal: AbortSignal): Promise<void> {
    const [newest] = await this.database.column<string | null>(sql`select max(id) from ${notes}`);
    await poll(async () => !(await this.database.exists(sql`select from ${notes} where id <= ${newest}`)), signal);
  }
}
