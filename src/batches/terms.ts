import { type DayRule, dayStart } from '../calendar/reporting-day.ts';
import { type FeedDefinition, isTimed } from '../feeds/definition.ts';
import { Problem } from '../platform/problem.ts';
import { DAY_MS } from '../reading/values/days.ts';
import { parseDecimal } from '../reading/values/decimal.ts';
import { microseconds, type Span, spanOfDays } from '../visibility/span.ts';

/** What a sender says about a file. */
export interface Terms {
  /** The first and the last day that the file covers. */
  period?: { first: string; last: string };
  /** The time that the file covers, where that is not whole days. `to` is not included. */
  window?: { from: string; to: string };
  /** Control totals: the rows in the file, and the sums of some measures. */
  rows?: number;
  totals?: Record<string, string>;
}

/** Terms as a query or a command line gives them. */
export interface GivenTerms {
  firstDay?: string;
  lastDay?: string;
  windowStart?: string;
  windowEnd?: string;
  rows?: number;
  totals?: string[];
}

const invalid = (message: string) => new Problem('invalid', 'invalid', message);

export function termsOf(given: GivenTerms, { time, measures }: FeedDefinition): Terms {
  const { firstDay: first, lastDay: last = first, windowStart: from, windowEnd: to, rows, totals } = given;
  const terms: Terms = rows === undefined ? {} : { rows };
  if (last !== undefined) {
    if (first === undefined || first > last) throw invalid('lastDay needs a firstDay that is not after it.');
    terms.period = { first, last };
  }
  if (from !== undefined || to !== undefined) {
    if (!isTimed(time.grain) || terms.period) throw invalid('A window is for times of day, in place of firstDay.');
    if (!from || !to || !(Date.parse(from) < Date.parse(to))) throw invalid('windowEnd must be after windowStart.');
    terms.window = { from, to };
  }
  if (totals) terms.totals = Object.fromEntries(totals.map((total) => controlTotal(total, Object.keys(measures))));
  return terms;
}

function controlTotal(text: string, measures: string[]): [string, string] {
  const [, name = '', sum = ''] = /^(.*)[:=](.*)$/.exec(text) ?? [];
  if (measures.includes(name) && parseDecimal(sum)) return [name, sum];
  throw invalid(`A control total is a measure of the feed and a plain number, such as ${measures[0]}:1234.5.`);
}

/** The time that a delivery speaks for, also where it has no rows. */
export function windowOf({ period, window }: Terms, { time }: FeedDefinition, dayRule: DayRule): Span | undefined {
  if (window) return { from: microseconds(Date.parse(window.from)), to: microseconds(Date.parse(window.to)) };
  // With no time column, the period is that of the rows themselves.
  if (!period || time.column === undefined) return undefined;
  const [first, last] = [Date.parse(period.first) / DAY_MS, Date.parse(period.last) / DAY_MS];
  if (!isTimed(time.grain)) return spanOfDays(first, last);
  return { from: microseconds(dayStart(first, dayRule)), to: microseconds(dayStart(last + 1, dayRule)) };
}
