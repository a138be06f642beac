import { BadValue } from '../../reading/values/bad-value.ts';
import { type DaySpan, monthAround } from '../../reading/values/days.ts';
import type { TimeMapping } from '../definition.ts';

export function singleDay({ first, last }: DaySpan): number {
  if (first !== last) throw new BadValue('a single day');
  return first;
}

/** The period of the grain that some days stand for. */
export function periodOf(days: DaySpan, { grain, marks }: TimeMapping): DaySpan {
  const { first, last } = days;
  if (grain === 'week') {
    if (first === last) return marks === 'end' ? { first: first - 6, last } : { first, last: first + 6 };
    if (last - first !== 6) throw new BadValue('a day or a week');
  } else if (grain === 'month') {
    const month = monthAround(first);
    if (first !== last && (first !== month.first || last !== month.last)) throw new BadValue('a day or a month');
    return month;
  } else if (grain !== 'period') singleDay(days);
  return days;
}
