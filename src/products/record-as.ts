import { sql, type Transaction } from '../platform/database/database.ts';

/** Says who changes product rows from here on in the transaction, and why. History refuses a change without it. */
export async function recordAs(tx: Transaction, actor: string, reason: string): Promise<void> {
  await tx.run(sql`select set_config('goldkey.actor', ${actor}, true), set_config('goldkey.reason', ${reason}, true)`);
}
