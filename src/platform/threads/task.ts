import type { Database } from '../database/database.ts';

export interface TaskContext {
  /** The thread's own connections. */
  database: Database;
}

/** Work that is too heavy for the event loop. Its input and output are copied between threads. */
export interface Task<Input, Output> {
  moduleUrl: string;
  run(input: Input, context: TaskContext): Promise<Output>;
}

/** Use as `export default defineTask(import.meta.url, …)`. Module state lasts as long as the thread. */
export function defineTask<Input, Output>(moduleUrl: string, run: Task<Input, Output>['run']): Task<Input, Output> {
  return { moduleUrl, run };
}
