import type { Check } from './check.ts';
import { TOTALS_CHECKS } from './checks/totals.ts';
import { PRODUCT_CHECKS } from './checks/products.ts';

/** Each feature's checks, in the order that data flows. */
export const CHECKS: Check[] = [
  // batches

  // products
  ...PRODUCT_CHECKS,

  // review

  // totals
  ...TOTALS_CHECKS,
];
