import type { Check } from './check.ts';

/** Each feature's checks, in the order that data flows. */
export const CHECKS: Check[] = [
  // batches

  // products

  // review

  // totals
];
