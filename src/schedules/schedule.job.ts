import { Injectable } from '@nestjs/common';
import { Database, sql } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { log } from '../platform/log.ts';
import { latestDue, timeAfter } from './cron.ts';
import { startRun } from './schedule-runs.ts';
import type { TaskName } from './tasks.ts';

interface DueSchedule {
  task: TaskName;
  report: string | null;
  cron: string;
  zone: string;
  firstDue: Date;
  now: Date;
}

/**
 * One transaction enqueues a run and moves the schedule on, so any number of workers start it once.
 * The next sweep hands the work to its own job.
 */
@Injectable()
@Handles('schedule')
export class ScheduleJob implements JobHandler {
  constructor(private readonly database: Database) {}

  pending(): Promise<string[]> {
    return this.database.column(sql`select name from schedule where next_run_at <= now() order by next_run_at`);
  }

  async run(schedule: string): Promise<void> {
    const task = await this.database.transaction(async (tx) => {
      const due = await tx.first<DueSchedule>(sql`
        select task, report, cron, coalesce(schedule.time_zone, warehouse.time_zone) as zone,
          next_run_at as "firstDue", now()
        from schedule, warehouse where name = ${schedule} and next_run_at <= now()
        for update of schedule skip locked`);
      if (!due) return undefined;
      const { task, report, cron, zone, firstDue, now } = due;
      await startRun(tx, task, { schedule, report, dueAt: latestDue(cron, zone, firstDue, now) });
      await tx.run(sql`update schedule set next_run_at = ${timeAfter(cron, zone, now)} where name = ${schedule}`);
      return task;
    });
    if (task) log.info({ schedule, task }, 'A schedule came due');
  }
}
