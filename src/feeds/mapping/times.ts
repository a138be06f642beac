import type { Cell } from '../../reading/cell.ts';
import { cellReader, type Origin, type RowReader, valueReader } from '../../reading/value-source.ts';
import { BadValue } from '../../reading/values/bad-value.ts';
import { DAY_MS, type DaySpan } from '../../reading/values/days.ts';
import { type Clock, parseClock } from '../../reading/values/clock.ts';
import { timeParser, type WrittenTime } from '../../reading/values/time.ts';
import { offsetAtInstant, offsetAtLocalTime } from '../../reading/values/zone.ts';
import { type FeedDefinition, isTimed, type TimeMapping } from '../definition.ts';
import { deliveredDays } from './delivered-period.ts';
import type { Delivery, TimeSpan } from './facts.ts';
import { periodOf, singleDay } from './periods.ts';

const MIDNIGHT: Clock = { sinceMidnight: 0, offset: undefined };
const PERIOD_MS: Partial<Record<string, number>> = { 'quarter-hour': 900_000, hour: 3_600_000 };

/** Reads a column, or else the delivery's period, and makes something of each date or time. */
type WrittenReader = <Value>(column: string | undefined, use: (time: WrittenTime) => Value) => RowReader<Value>;

function daysReader(time: TimeMapping, written: WrittenReader): RowReader<TimeSpan> {
  const offsetAt = time.zone === undefined ? undefined : offsetAtInstant(time.zone);
  /** A date is taken as it is written, unless it is an instant and the feed names its zone. */
  const daysOf = ({ days, clock }: WrittenTime): DaySpan => {
    if (!offsetAt || clock?.offset === undefined) return days;
    const instant = days.first * DAY_MS + clock.sinceMidnight - clock.offset;
    const day = Math.floor((instant + offsetAt(instant)) / DAY_MS);
    return { first: day, last: day };
  };
  if (time.lastColumn === undefined) return written(time.column, (date) => periodOf(daysOf(date), time));
  let first = 0;
  const readFirst = written(time.column, daysOf);
  const readSpan = written(time.lastColumn, (date) => {
    const { last } = daysOf(date);
    if (last < first) throw new BadValue('a last day that is not before the first');
    return { first, last };
  });
  return (row) => {
    first = readFirst(row).first;
    return readSpan(row);
  };
}

function instantReader(time: TimeMapping, zone: string, origin: Origin, written: WrittenReader): RowReader<TimeSpan> {
  const offsetAt = offsetAtLocalTime(zone, time.repeatedHour);
  const zoneOffsetAt = offsetAtInstant(zone);
  const length = PERIOD_MS[time.grain];
  // An end such as 11:00 belongs to the period before it, and has that period's offset when the clocks change.
  const endShift = time.marks === 'end' ? 1 : 0;
  const instantOf = (day: number, clock: Clock): TimeSpan => {
    const local = day * DAY_MS + clock.sinceMidnight - endShift;
    const offset = clock.offset ?? offsetAt(local);
    let instant = local - offset;
    if (length) {
      // Hours start on the hour of the clock that the time was written in, or of the zone. In India the two differ.
      const isOnTheHour = (local + endShift) % length === 0;
      const onClock = isOnTheHour ? local : instant + zoneOffsetAt(instant);
      instant -= onClock - Math.floor(onClock / length) * length;
    }
    return { first: instant, last: instant };
  };
  if (time.clock === undefined) {
    return written(time.column, ({ days, clock = MIDNIGHT }) => instantOf(singleDay(days), clock));
  }
  let day = 0;
  const readDay = written(time.column, ({ days }) => singleDay(days));
  const readInstant = valueReader(time.clock, origin, (cell) => instantOf(day, parseClock(cell)));
  return (row) => {
    day = readDay(row);
    return readInstant(row);
  };
}

/** Most files are in order of time, so the next row often repeats these cells of this one. */
function sparingRepeats(read: RowReader<TimeSpan>, cells: RowReader<Cell>[]): RowReader<TimeSpan> {
  let lastRow: Cell[] = [];
  let lastTime: TimeSpan | undefined;
  return (row) => {
    if (lastTime && cells.every((cellOf) => cellOf(row) === cellOf(lastRow))) return lastTime;
    lastTime = read(row);
    lastRow = row;
    return lastTime;
  };
}

export function timeReader(
  { time, format = {} }: FeedDefinition,
  delivery: Delivery,
  origin: Origin,
): RowReader<TimeSpan> {
  const days = deliveredDays(time, delivery);
  const written: WrittenReader = (column, use) => {
    if (column === undefined) {
      const value = use({ days: days!, clock: undefined });
      return () => value;
    }
    const parse = timeParser(format, time.unix);
    return valueReader(column, origin, (cell: Cell) => {
      const date = parse(cell);
      if (!date) throw new BadValue('a date');
      return use(date);
    });
  };
  const zone = time.zone ?? delivery.reportingZone ?? 'UTC';
  const read = isTimed(time.grain) ? instantReader(time, zone, origin, written) : daysReader(time, written);
  const columns = [time.column, time.clock, time.lastColumn].filter((column) => column !== undefined);
  return sparingRepeats(
    read,
    columns.map((column) => cellReader(column, origin)),
  );
}
