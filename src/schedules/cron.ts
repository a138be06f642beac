import { CronExpressionParser } from 'cron-parser';
import { messageOf, Problem } from '../platform/problem.ts';
import { isTimeZone } from '../reading/values/zone.ts';

/** Five fields or a shorthand. A sixth would be seconds here and the year elsewhere, so it is refused. */
const CRON_SHAPE = /^\s*(\S+(\s+\S+){4}|@(hourly|daily|weekly|monthly|yearly))\s*$/;

// The seed keeps a hashed field (`H`) the same from one run to the next.
const timesAround = (cron: string, zone: string, moment: Date) =>
  CronExpressionParser.parse(cron.trim(), { tz: zone, currentDate: moment, hashSeed: 'goldkey' });

/** The first time after `moment`. Throws a `Problem` if the expression or the zone cannot be used. */
export function timeAfter(cron: string, zone: string, moment: Date): Date {
  const invalid = (message: string) => new Problem('invalid', 'invalid', message);
  if (!isTimeZone(zone)) throw invalid(`timeZone must be a zone such as Europe/London, not "${zone}".`);
  if (!CRON_SHAPE.test(cron))
    throw invalid('cron needs five fields (minute, hour, day, month, weekday), as in "0 3 * * *".');
  try {
    return timesAround(cron, zone, moment).next().toDate();
  } catch (error) {
    throw invalid(`cron cannot be used: ${messageOf(error)}.`);
  }
}

/** The last of the times from `firstDue` to `now`, which stands for them all after downtime. */
export function latestDue(cron: string, zone: string, firstDue: Date, now: Date): Date {
  const latest = timesAround(cron, zone, now).prev().toDate();
  return latest > firstDue ? latest : firstDue;
}
