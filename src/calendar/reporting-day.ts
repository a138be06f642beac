import { offsetAtInstant } from '../reading/values/zone.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Where the warehouse's days begin: at `dayStartHour` on the clocks of `timeZone`. */
export interface DayRule {
  timeZone: string;
  dayStartHour: number;
}

/** Makes a function from epoch milliseconds to their reporting day, counted in days from 1970-01-01. */
export function reportingDays({ timeZone, dayStartHour }: DayRule): (time: number) => number {
  const offsetAt = offsetAtInstant(timeZone);
  const shift = dayStartHour * HOUR_MS;
  return (time) => Math.floor((time + offsetAt(time) - shift) / DAY_MS);
}

/** The first moment of a reporting day, in epoch milliseconds. */
export function dayStart(day: number, { timeZone, dayStartHour }: DayRule): number {
  const reading = Temporal.Instant.fromEpochMilliseconds(day * DAY_MS + dayStartHour * HOUR_MS)
    .toZonedDateTimeISO('UTC')
    .toPlainDateTime();
  const earlier = reading.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
  // Where the clocks skip the start hour, the day begins as they jump.
  const skipped = !earlier.toPlainDateTime().equals(reading);
  return (skipped ? earlier.getTimeZoneTransition('next')! : earlier).epochMilliseconds;
}

/** A reporting day in epoch milliseconds: `start` is in it, `end` is not. They are not always 24 hours apart. */
export const dayBounds = (day: number, rule: DayRule): { start: number; end: number } => ({
  start: dayStart(day, rule),
  end: dayStart(day + 1, rule),
});
