import { type Queryable, sql } from '../platform/database/database.ts';
import { log } from '../platform/log.ts';
import type { Problem } from '../platform/problem.ts';

/** PostgreSQL stores neither a NUL nor half a surrogate pair, and a reason may quote a file. */
const storable = (text: string) => text.replaceAll('\0', '').toWellFormed();

/** Ends a pending batch: `rejected` if it conflicts with another, and otherwise `failed`. */
export async function refuseBatch(database: Queryable, batchId: number, problem: Problem): Promise<void> {
  const { kind, code, message, details } = problem;
  const status = kind === 'conflict' ? 'rejected' : 'failed';
  const rest = JSON.stringify({ kind, code, details }, (_, value: unknown) =>
    typeof value === 'string' ? storable(value) : value,
  );
  await database.run(sql`
    update batch set status = ${status}, reason = ${storable(message)}, problem = ${rest}, progress = null
    where id = ${batchId} and status in ('registered', 'loading')`);
  log.info({ batchId, status, code }, 'A batch was refused');
}
