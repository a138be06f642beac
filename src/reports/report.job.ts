import { Injectable } from '@nestjs/common';
import { readDayRule } from '../calendar/day-rule.ts';
import { Database, sql, type Transaction } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { log } from '../platform/log.ts';
import { Problem } from '../platform/problem.ts';
import { Scratch } from '../platform/storage/scratch.ts';
import { Storage, STORED_FILES_LOCK } from '../platform/storage/storage.ts';
import { Threads } from '../platform/threads/threads.ts';
import { refreshViews } from '../star/refresh-views.ts';
import type { ReportDefinition } from './reports.dto.ts';
import { boundsOf, stampOf } from './window.ts';
import writeReport from './write-report.task.ts';

const MOST_ATTEMPTS = 5;

interface Attempt {
  id: number;
  report: string;
  definition: ReportDefinition;
  asOf: Date;
  attempts: number;
}

@Injectable()
@Handles('report')
export class ReportJob implements JobHandler {
  readonly concurrency = 2;

  constructor(
    private readonly database: Database,
    private readonly threads: Threads,
    private readonly scratch: Scratch,
    private readonly storage: Storage,
  ) {}

  pending(): Promise<string[]> {
    return this.database.column(sql`select id::text from report_run where finished_at is null order by report_run.id`);
  }

  async run(subject: string): Promise<void> {
    // Views that are behind might leave a feed out. The sweep comes back to the run.
    if (!(await refreshViews(this.database))) return;
    const unwantedFiles = await this.database.transaction(async (tx) => {
      const attempt = (await tx.tryLock(`report run ${subject}`)) && (await this.beginAttempt(subject));
      if (!attempt) return [];
      try {
        return await this.write(tx, attempt);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        log.warn({ report: attempt.report, run: attempt.id, reason: error.message }, 'A saved report failed');
        await tx.run(sql`
          update report_run set status = 'failed', reason = ${error.message}, finished_at = clock_timestamp()
          where id = ${attempt.id}`);
        return [];
      }
    });
    for (const file of unwantedFiles) await this.storage.remove(file);
  }

  /** Committed at once, so that an attempt that ends in a crash is counted. */
  private beginAttempt(id: string): Promise<Attempt | undefined> {
    return this.database.first(sql`
      update report_run set status = 'running', attempts = attempts + 1
      from report where id = ${id} and finished_at is null and report.name = report_run.report
      returning id, report_run.report, definition, as_of as "asOf", attempts`);
  }

  /** Gives the stored files that no run refers to once the transaction commits. */
  private async write(tx: Transaction, { id, report, definition, asOf, attempts }: Attempt): Promise<string[]> {
    if (attempts > MOST_ATTEMPTS) {
      throw new Problem(
        'unavailable',
        'interrupted',
        `The run was cut short ${MOST_ATTEMPTS} times; the log has the cause.`,
      );
    }
    const rule = await readDayRule(this.database);
    const bounds = definition.window && boundsOf(definition.window, asOf, rule);
    await using file = await this.scratch.file();
    const { rows, size } = await this.threads.run(writeReport, { definition, bounds, path: file.path });
    const storedFile = await this.storage.keep(file.path, 'reports');
    const isStillWanted = await tx.run(sql`
      update report_run
      set status = 'done', finished_at = clock_timestamp(), from_time = ${bounds?.fromTime}, to_time = ${bounds?.toTime},
        row_count = ${rows}, size = ${size}, stored_file = ${storedFile},
        filename = ${`${report}-${stampOf(definition.window, asOf, rule)}.${definition.format}`}
      where id = ${id}`);
    if (!isStillWanted) return [storedFile];
    // During a backup the older files stay, until the next run.
    if (definition.keep === undefined || !(await tx.tryLock(STORED_FILES_LOCK))) return [];
    return tx.column(sql`
      delete from report_run where id in (
        select id from report_run where report = ${report} and status = 'done'
        order by as_of desc, id desc offset ${definition.keep})
      returning stored_file`);
  }
}
