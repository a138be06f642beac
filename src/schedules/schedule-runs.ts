import { join, type Queryable, sql, type Transaction } from '../platform/database/database.ts';
import type { ScheduleRun } from './schedules.dto.ts';
import { type Occasion, TASK_NAMES, type TaskName, TASKS } from './tasks.ts';

const KEPT_RUNS = 1000;

const STATUS = sql`case when work_id is null then 'skipped' ${join(
  TASK_NAMES.map((task) => sql`when task = ${task} then ${TASKS[task].status}`),
  ' ',
)} end`;

/** A schedule's runs, newest first. */
export function runsOf(database: Queryable, schedule: string, limit: number, before?: number): Promise<ScheduleRun[]> {
  return database.rows(sql`
    select id::float8, task, due_at as "dueAt", queued_at as "queuedAt", ${STATUS} as status,
      case when task = 'report' then work_id::int end as "reportRun"
    from schedule_run where schedule = ${schedule} and id < ${before ?? Number.MAX_SAFE_INTEGER}
    order by schedule_run.id desc limit ${limit}`);
}

/** Enqueues the task and logs the run. Work that outlasts its interval must not pile up, so that run is skipped. */
export async function startRun(tx: Transaction, task: TaskName, occasion: Occasion): Promise<void> {
  const { schedule, dueAt } = occasion;
  const isBusy = await tx.exists(sql`
    select from (
      select task, work_id from schedule_run where schedule = ${schedule} and work_id is not null order by id desc limit 1
    ) latest
    where task = ${task} and ${STATUS} = 'pending'`);
  const workId = isBusy ? null : await TASKS[task].enqueue(tx, occasion);
  await tx.run(sql`
    insert into schedule_run (schedule, task, due_at, work_id) values (${schedule}, ${task}, ${dueAt}, ${workId})`);
  await tx.run(sql`
    delete from schedule_run where id in (
      select id from schedule_run where schedule = ${schedule} order by id desc offset ${KEPT_RUNS})`);
}
