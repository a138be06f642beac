import type { Check } from './check.ts';
import { TOTALS_CHECKS } from './checks/totals.ts';

/** Each feature's checks, in the order that data flows. */
export const CHECKS: Check[] = [
  // batches

  // products

  // review

  // totals
  ...TOTALS_CHECKS,
];
