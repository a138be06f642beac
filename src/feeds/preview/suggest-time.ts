import { quoted } from '../../reading/problems.ts';
import { monthNumber } from '../../reading/values/date.ts';
import { monthAround, weekdayOf } from '../../reading/values/days.ts';
import { type Grain, isTimed, type TimeMapping } from '../definition.ts';
import { type ColumnProfile, DATE_WORDS, words } from './column-profile.ts';

/** Dates that are about the product or the export, not about the audience. */
const OTHER_DATE = words('release released premiere added import imported export exported updated modified birth');
const END = words('end ending to until last');
const CLOCK = words('start time hour clock begin');
const LEAST_FILLED = 0.95;
const WEEKEND = 6;

function grainOf({ times, slug }: ColumnProfile): Grain {
  const clocks = times.map(({ clock }) => clock?.sinceMidnight ?? 0);
  if (clocks.some((clock) => clock > 0)) {
    if (clocks.every((clock) => clock % 3_600_000 === 0)) return 'hour';
    return clocks.every((clock) => clock % 900_000 === 0) ? 'quarter-hour' : 'event';
  }
  const length = times[0] ? times[0].days.last - times[0].days.first + 1 : 1;
  if (length > 1) return length === 7 ? 'week' : length <= 31 ? 'month' : 'period';
  if (words('week').test(slug)) return 'week';
  const days = [...new Set(times.map((time) => time.days.first))];
  const areMonths =
    days.length > 1 && days.every((day) => [monthAround(day).first, monthAround(day).last].includes(day));
  return areMonths || words('month').test(slug) ? 'month' : 'day';
}

function fromFileName(fileName: string): TimeMapping | undefined {
  const date = /(?<!\d)20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?!\d)/g;
  const [first, second] = fileName.matchAll(date);
  const between = first && second && fileName.slice(first.index + first[0].length, second.index);
  if (between !== undefined) return { grain: 'period', fileName: `*{date}${between}{lastDate}*` };
  if (first) return { grain: 'day', fileName: '*{date}*' };
  const [, gap, month = '', dash, lastMonth = ''] =
    /(?<!\d)20\d\d([-_ ]?)([a-z]+|\d\d(?!\d))(?:([-_])([a-z]+))?/i.exec(fileName) ?? [];
  if (!(monthNumber(month) >= 1 && monthNumber(month) <= 12)) return undefined;
  if (monthNumber(lastMonth) === 0) return { grain: 'month', fileName: `*{year}${gap}{month}*` };
  return { grain: 'period', fileName: `*{year}${gap}{month}${dash}{lastMonth}*` };
}

export function suggestTime(columns: ColumnProfile[], fileName: string | undefined, notes: string[]): TimeMapping {
  const rank = ({ slug }: ColumnProfile) => Number(DATE_WORDS.test(slug)) - 2 * Number(END.test(slug));
  const dates = columns
    .filter(({ kind, filled, slug }) => kind === 'date' && filled >= LEAST_FILLED && !OTHER_DATE.test(slug))
    .toSorted((one, other) => rank(other) - rank(one));
  const [date, ...others] = dates;
  if (!date) {
    const named = fileName === undefined ? undefined : fromFileName(fileName);
    notes.push(
      `No column dates the rows, so ${named ? 'the name of the file' : 'each delivery'} must give the period.`,
    );
    return named ?? { grain: 'period' };
  }
  const time: TimeMapping = { column: date.name, grain: grainOf(date), ...(date.unix && { unix: date.unix }) };
  const last = others.find(({ slug }) => END.test(slug));
  const clock = columns.find(
    ({ isClock, slug, filled }) => isClock && filled === 1 && CLOCK.test(slug) && !/watch|view|play/.test(slug),
  );
  if (last && !isTimed(time.grain)) Object.assign(time, { grain: 'period', lastColumn: last.name });
  else if (clock && time.grain === 'day') Object.assign(time, { grain: 'event', clock: clock.name });
  else if (others[0]) notes.push(`${quoted(others[0].name)} holds dates too. Check time.column.`);

  const day = date.times[0]?.days;
  if (time.grain === 'week' && day && day.first === day.last) {
    const marksEnd =
      END.test(date.slug) || (weekdayOf(day.first) >= WEEKEND && !words('start starting').test(date.slug));
    if (marksEnd) time.marks = 'end';
    notes.push(
      `${quoted(date.name)} is taken for the ${marksEnd ? 'last' : 'first'} day of its week. Check time.marks.`,
    );
  }
  if (isTimed(time.grain) && date.times.some((written) => written.clock?.offset === undefined)) {
    notes.push('The times have no offset. Set time.zone unless they are in the reporting zone.');
  }
  return time;
}
