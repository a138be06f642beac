import { reportingDayOf } from '../calendar/day-rule.ts';
import type { DayRule } from '../calendar/reporting-day.ts';
import { isTimed } from '../feeds/definition.ts';
import { allFeeds } from '../feeds/find-feed.ts';
import type { Feed } from '../feeds/layout.ts';
import { rungTable } from '../feeds/rung-columns.ts';
import { raw, sql, type Transaction } from '../platform/database/database.ts';
import { factStates } from './fact-states.ts';
import { publishFeedAfresh } from './publish-slices.ts';
import { lockGoldRungs, logRun } from './rebuild.ts';
import { attributeColumns, PRODUCT_DAY, stateColumns } from './rungs.ts';
import { shapeTables } from './shape-tables.ts';

/** A slice keeps its facts, so one that was a day of events may now lie in two. */
async function assignDaysAgain(tx: Transaction, feed: Feed, rule: DayRule): Promise<void> {
  const core = rungTable('core', feed);
  const origin = ['batch_id', 'slice_no', 'product_key', ...attributeColumns(feed, PRODUCT_DAY)].join(', ');
  const states = stateColumns(feed, PRODUCT_DAY);
  await tx.run(sql`delete from ${core}`);
  await tx.run(sql`
    insert into ${core} (${raw(origin)}, day, ${raw(states.map(({ name }) => name).join(', '))})
    select ${raw(origin)}, day, ${raw(states.map(({ name, combiner }) => `${combiner}(${name})`).join(', '))}
    from (
      select ${raw(origin)}, ${reportingDayOf(sql`at`, rule)} as day, ${raw(factStates(feed).join(', '))}
      from ${rungTable('facts', feed)}
    ) fact
    group by ${raw(origin)}, day order by batch_id, slice_no`);
  await tx.run(sql`
    update slice set (first_day, last_day) = (days.first_day, days.last_day)
    from (select batch_id, slice_no, min(day) as first_day, max(day) as last_day from ${core} group by 1, 2) days
    where (slice.batch_id, slice.slice_no) = (days.batch_id, days.slice_no)`);
}

/**
 * Sets the reporting zone and day start, and sums every timed feed again from its atomic facts. Loads wait for it.
 * Readers do not: they see the old days until it commits.
 */
export async function changeCalendar(tx: Transaction, rule: DayRule): Promise<void> {
  await lockGoldRungs(tx);
  const feeds = (await allFeeds(tx)).filter(({ definition }) => isTimed(definition.time.grain));
  await shapeTables(tx);
  let slices = 0;
  for (const feed of feeds) {
    await assignDaysAgain(tx, feed, rule);
    slices += await publishFeedAfresh(tx, feed);
  }
  // Last, so that other writers of these rows wait only for a moment.
  await tx.run(sql`
    update batch set (first_day, last_day) = (select min(first_day), max(last_day) from slice where batch_id = batch.id)
    where feed_id = any(${feeds.map(({ id }) => id)}) and first_day is not null`);
  await tx.run(sql`update warehouse set time_zone = ${rule.timeZone}, day_start_hour = ${rule.dayStartHour}`);
  await logRun(tx, { kind: 'calendar', slices, products: 0 });
}
