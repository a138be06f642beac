import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { Database, type Sql, sql } from '../platform/database/database.ts';
import type { Waiting } from '../platform/http/waiting.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { poll } from '../platform/poll.ts';
import { notFound, Problem } from '../platform/problem.ts';
import { Storage, STORED_FILES_LOCK } from '../platform/storage/storage.ts';
import { findSchedules, saveSchedule } from '../schedules/schedule-store.ts';
import { refreshViews } from '../star/refresh-views.ts';
import { ReportQuery } from './report-query.ts';
import type { NewReport, Report, ReportDefinition, ReportRun } from './reports.dto.ts';

/** It becomes part of a file's name. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u;

const scheduleNameOf = (report: string) => `report:${report}`;

@Injectable()
export class SavedReports {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly storage: Storage,
  ) {}

  /** `rest` is what follows `from report`. */
  async find(rest: Sql): Promise<Report[]> {
    const saved = await this.database.rows<
      Pick<Report, 'name' | 'savedBy' | 'savedAt'> & { definition: ReportDefinition }
    >(sql`select name, definition, saved_by as "savedBy", saved_at as "savedAt" from report ${rest}`);
    return Array.fromAsync(saved, async ({ name, definition, ...saving }) => {
      const [schedule = null] = await findSchedules(this.database, sql`where name = ${scheduleNameOf(name)}`);
      const [lastRun = null] = await this.runsOf(name, sql`order by id desc limit 1`);
      return { name, ...definition, schedule, lastRun, ...saving };
    });
  }

  async get(name: string): Promise<Report> {
    const [report] = await this.find(sql`where name = ${name}`);
    if (!report) throw notFound(`saved report "${name}"`);
    return report;
  }

  /** Refuses a query that the BI login could not run. */
  async save(name: string, { schedule, ...definition }: NewReport, savedBy: string): Promise<Report> {
    if (!NAME.test(name))
      throw new Problem('invalid', 'invalid', 'A report needs a name of up to 60 letters, digits, _ and -.');
    await refreshViews(this.database);
    await (await ReportQuery.open(this.database, definition))[Symbol.asyncDispose]();
    await this.database.transaction(async (tx) => {
      await tx.run(sql`
        insert into report (name, definition, saved_by) values (${name}, ${JSON.stringify(definition)}, ${savedBy})
        on conflict (name) do update set definition = excluded.definition, saved_by = excluded.saved_by, saved_at = now()`);
      if (schedule) await saveSchedule(tx, scheduleNameOf(name), { ...schedule, task: 'report', report: name });
      else await tx.run(sql`delete from schedule where name = ${scheduleNameOf(name)}`);
    });
    return this.get(name);
  }

  async remove(name: string): Promise<Report> {
    const report = await this.get(name);
    const files = await this.database.transaction(async (tx) => {
      await tx.lock(STORED_FILES_LOCK);
      const stored = await tx.column<string | null>(
        sql`delete from report_run where report = ${name} returning stored_file`,
      );
      await tx.run(sql`delete from report where name = ${name}`);
      return stored;
    });
    for (const file of files) if (file) await this.storage.remove(file);
    return report;
  }

  async start(
    name: string,
    asOf: string | undefined,
    startedBy: string,
    { until, signal }: Waiting,
  ): Promise<ReportRun> {
    const [id] = await this.database.column<number>(sql`
      insert into report_run (report, as_of, started_by)
      select name, coalesce(${asOf}, now()), ${startedBy} from report where name = ${name} returning id`);
    if (id === undefined) throw notFound(`saved report "${name}"`);
    this.jobs.wake('report', id);
    const run = await poll(async () => {
      const latest = await this.getRun(name, String(id));
      return (until === 'accepted' || latest.finishedAt) && latest;
    }, signal);
    if (run.status === 'failed' && until !== 'accepted')
      throw new Problem('unreadable', 'report-failed', run.reason!, { run });
    return run;
  }

  /** `rest` is what follows the condition on the report. */
  runsOf(name: string, rest: Sql): Promise<ReportRun[]> {
    return this.database.rows(sql`
      select id, report, status, reason, as_of as "asOf", from_time as "from", to_time as "to", row_count::float8 as rows,
        size::float8, filename, started_by as "startedBy", queued_at as "queuedAt", finished_at as "finishedAt"
      from report_run where report = ${name} ${rest}`);
  }

  /** `latest` is the run with a file whose window lies latest, so that filling in the past does not change it. */
  async getRun(name: string, run: string): Promise<ReportRun> {
    const which =
      run === 'latest' ? sql`and status = 'done' order by as_of desc, id desc limit 1` : sql`and id = ${run}`;
    const [found] = await this.runsOf(name, which);
    if (!found) throw notFound(`${run === 'latest' ? 'finished run' : `run ${run}`} of the saved report "${name}"`);
    return found;
  }

  async fileOf(name: string, run: string): Promise<{ filename: string; content: Readable }> {
    const { id, status, filename } = await this.getRun(name, run);
    const [storedFile] = await this.database.column<string | null>(
      sql`select stored_file from report_run where id = ${id}`,
    );
    if (!filename || !storedFile)
      throw new Problem('conflict', 'no-file', `Run ${id} has no file: its status is ${status}.`);
    return { filename, content: await this.storage.read(storedFile) };
  }
}
