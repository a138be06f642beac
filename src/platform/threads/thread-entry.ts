import { workerData } from 'piscina';
import { Database } from '../database/database.ts';
import { log } from '../log.ts';
import { messageOf, Problem, type ProblemData } from '../problem.ts';
import type { Task } from './task.ts';

export interface ThreadSettings {
  databaseUrl: string;
  logLevel: string;
}

/** A thrown error loses its class and its code between threads, so it travels as data. */
export type Outcome =
  | { output: unknown }
  | { problem: ProblemData }
  | { fault: { message: string; stack?: string; code?: string } };

const { databaseUrl, logLevel } = workerData as ThreadSettings;
const database = new Database(databaseUrl, 4);
log.level = logLevel;

export default async function runTask({ moduleUrl, input }: { moduleUrl: string; input: unknown }): Promise<Outcome> {
  const { default: task } = (await import(moduleUrl)) as { default: Task<unknown, unknown> };
  try {
    return { output: await task.run(input, { database }) };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.toJSON() };
    const { stack, code } = error as NodeJS.ErrnoException;
    return { fault: { message: messageOf(error), stack, code } };
  }
}
