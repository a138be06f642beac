import type { Check } from './check.ts';
import { REVIEW_CHECKS } from './checks/review.ts';
import { STAR_CHECKS } from './checks/star.ts';
import { TOTALS_CHECKS } from './checks/totals.ts';
import { PRODUCT_CHECKS } from './checks/products.ts';
import { BATCH_CHECKS } from './checks/batches.ts';

/** Each feature's checks, in the order that data flows. */
export const CHECKS: Check[] = [
  ...BATCH_CHECKS,

  // products
  ...PRODUCT_CHECKS,

  // review
  ...REVIEW_CHECKS,

  // totals
  ...TOTALS_CHECKS,
  ...STAR_CHECKS,
];
