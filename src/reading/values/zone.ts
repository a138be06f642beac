import { BadValue, BEYOND_SETTLING } from './bad-value.ts';

export const REPEATED_HOURS = ['earlier', 'later'] as const;
export type RepeatedHour = (typeof REPEATED_HOURS)[number];

/** Clocks change on a quarter hour, so one offset holds for the whole of each. */
const STEP_MS = 15 * 60_000;
const REMEMBERED_STEPS = 100_000;

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(Temporal.Now.zonedDateTimeISO(name));
  } catch {
    return false;
  }
}

function bySteps(offsetAt: (time: number) => number): (time: number) => number {
  const offsets = new Map<number, number>();
  const compute = (step: number) => offsetAt(step * STEP_MS);
  return (time) => {
    if (offsets.size >= REMEMBERED_STEPS) offsets.clear();
    return offsets.getOrInsertComputed(Math.floor(time / STEP_MS), compute);
  };
}

/** How many milliseconds a zone's clocks are ahead of UTC at an instant. */
export const offsetAtInstant = (zone: string) =>
  bySteps((time) => Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(zone).offsetNanoseconds / 1e6);

/** The same at a reading of those clocks, given as if it were UTC. */
export const offsetAtLocalTime = (zone: string, repeatedHour: RepeatedHour | undefined) =>
  bySteps((time) => {
    const local = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO('UTC').toPlainDateTime();
    const earlier = local.toZonedDateTime(zone, { disambiguation: 'earlier' });
    const later = local.toZonedDateTime(zone, { disambiguation: 'later' });
    if (!earlier.toPlainDateTime().equals(local)) {
      throw new BadValue(`a time that exists in ${zone}, where the clocks skip this one: check time.zone`);
    }
    if (!repeatedHour && !earlier.equals(later)) {
      const expected = `a time that occurs only once in ${zone}: set time.repeatedHour to "earlier" or "later"`;
      throw new BadValue(expected, BEYOND_SETTLING);
    }
    return (repeatedHour === 'later' ? later : earlier).offsetNanoseconds / 1e6;
  });
