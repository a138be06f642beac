import type { Command } from 'commander';
import type { Query } from './client.ts';

export interface TermsOptions {
  firstDay?: string;
  lastDay?: string;
  windowStart?: string;
  windowEnd?: string;
  rows?: string;
  totals?: string;
}

/** The options by which a sender says what a file holds. */
export const withTerms = (command: Command): Command =>
  command
    .option('--first-day <date>', 'the first day that the file covers')
    .option('--last-day <date>', 'the last day that the file covers (default: the first)')
    .option('--window-start <time>', 'the start of the time that the file covers, where that is not whole days')
    .option('--window-end <time>', 'the end of that time, not included')
    .option('--rows <count>', 'fail unless the file has this many rows')
    .option('--totals <sums>', 'fail unless the measures have these sums, as in views:1500,minutes:92.5');

export const termsQuery = ({ firstDay, lastDay, windowStart, windowEnd, rows, totals }: TermsOptions): Query => ({
  firstDay,
  lastDay,
  windowStart,
  windowEnd,
  rows,
  totals,
});
