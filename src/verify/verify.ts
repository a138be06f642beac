import { type Database, sql } from '../platform/database/database.ts';
import { CHECKS } from './checks.ts';

export interface Verdict {
  ok: boolean;
  checks: { promise: string; breaches: string[] }[];
}

export function verify(database: Database): Promise<Verdict> {
  return database.transaction(async (snapshot) => {
    // The checks read whole tables. Where statistics lag, as after a crash, a nested loop over two would take hours.
    await snapshot.run(sql`set local enable_nestloop = off`);
    const checks = [];
    for (const check of CHECKS) checks.push({ promise: check.promise, breaches: await check.findBreaches(snapshot) });
    return { ok: checks.every(({ breaches }) => breaches.length === 0), checks };
  }, 'repeatable read read only');
}
