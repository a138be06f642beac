import type { Database } from '../platform/database/database.ts';
import { CHECKS } from './checks.ts';

export interface Verdict {
  ok: boolean;
  checks: { promise: string; breaches: string[] }[];
}

export function verify(database: Database): Promise<Verdict> {
  return database.transaction(async (snapshot) => {
    const checks = [];
    for (const check of CHECKS) checks.push({ promise: check.promise, breaches: await check.findBreaches(snapshot) });
    return { ok: checks.every(({ breaches }) => breaches.length === 0), checks };
  }, 'repeatable read read only');
}
