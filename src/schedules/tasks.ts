import { type Sql, sql } from '../platform/database/database.ts';
import type { JobName } from '../platform/jobs/job-names.ts';

export const TASK_NAMES = ['rebuild', 'cleanup', 'report'] as const;
export type TaskName = (typeof TASK_NAMES)[number];

export interface Occasion {
  schedule: string;
  report: string | null;
  dueAt: Date;
}

/** A schedule only enqueues: it writes the row that the task's own job looks for. */
interface Task {
  job: JobName;
  /** Inserts that row, and returns its `id`. */
  enqueue(occasion: Occasion): Sql;
  /** `pending`, `done` or `failed`, for the row whose id is `work_id`. */
  status: Sql;
}

/** A note is deleted with the work that it asks for. */
const statusOfNote = (table: Sql) =>
  sql`case when exists (select from ${table} note where note.id = work_id) then 'pending' else 'done' end`;

export const TASKS: Record<TaskName, Task> = {
  rebuild: {
    job: 'rebuild',
    enqueue: () => sql`insert into rebuild_note (kind) values ('full') returning id`,
    status: statusOfNote(sql`rebuild_note`),
  },
  cleanup: {
    job: 'cleanup',
    enqueue: () => sql`insert into cleanup_note (kind) values ('doubtful') returning id`,
    status: statusOfNote(sql`cleanup_note`),
  },
  report: {
    job: 'report',
    enqueue: ({ schedule, report, dueAt }) => sql`
      insert into report_run (report, as_of, started_by) values (${report}, ${dueAt}, ${`schedule ${schedule}`})
      returning id`,
    status: sql`coalesce(
      (select case when finished_at is null then 'pending' else status end from report_run where id = work_id), 'done')`,
  },
};
