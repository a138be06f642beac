import { requestRefit } from '../learning/request-refit.ts';
import { type Sql, sql, type Transaction } from '../platform/database/database.ts';

export const TASK_NAMES = ['rebuild', 'cleanup', 'refit', 'report'] as const;
export type TaskName = (typeof TASK_NAMES)[number];

export interface Occasion {
  schedule: string;
  report: string | null;
  dueAt: Date;
}

/** A schedule only enqueues: it writes the row that the task's own job looks for. */
interface Task {
  /** Inserts that row, and gives its id. */
  enqueue(tx: Transaction, occasion: Occasion): Promise<number | string>;
  /** `pending`, `done` or `failed`, for the row whose id is `work_id`. */
  status: Sql;
}

const idOf = async (tx: Transaction, insert: Sql) => (await tx.one<{ id: string }>(sql`${insert} returning id`)).id;
const actorOf = ({ schedule }: Occasion) => `schedule ${schedule}`;

/** A row that is gone is done: a note is deleted with the work that it asks for. */
const statusIn = (table: Sql, status = sql`'pending'`) =>
  sql`coalesce((select ${status} from ${table} work where work.id = work_id), 'done')`;

const STATUS_OF_RUN = sql`case when finished_at is null then 'pending' when status = 'failed' then status else 'done' end`;

export const TASKS: Record<TaskName, Task> = {
  rebuild: {
    enqueue: (tx) => idOf(tx, sql`insert into rebuild_note (kind) values ('full')`),
    status: statusIn(sql`rebuild_note`),
  },
  cleanup: {
    enqueue: (tx) => idOf(tx, sql`insert into cleanup_note (kind) values ('doubtful')`),
    status: statusIn(sql`cleanup_note`),
  },
  refit: {
    enqueue: (tx, occasion) => requestRefit(tx, actorOf(occasion)),
    status: statusIn(sql`refit`, STATUS_OF_RUN),
  },
  report: {
    enqueue: (tx, occasion) =>
      idOf(
        tx,
        sql`
        insert into report_run (report, as_of, started_by)
        values (${occasion.report}, ${occasion.dueAt}, ${actorOf(occasion)})`,
      ),
    status: statusIn(sql`report_run`, STATUS_OF_RUN),
  },
};
