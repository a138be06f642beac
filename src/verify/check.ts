import type { Transaction } from '../platform/database/database.ts';

/** One test of a promise against stored data. All checks read the same snapshot, so a live service can be checked. */
export interface Check {
  /** What must hold, as a sentence. */
  promise: string;
  /** A sentence for each breach; a few are enough where there are many. */
  findBreaches(snapshot: Transaction): Promise<string[]>;
}
