import { type DayRule, dayStart, reportingDays } from '../calendar/reporting-day.ts';
import { isTimed, spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import type { AttributeValues, Facts, TimeSpan } from '../feeds/mapping/facts.ts';
import { valueAt } from '../reading/dictionary.ts';
import { pastLimit } from '../reading/problems.ts';
import { addDecimals, decimalText } from '../reading/values/decimal.ts';
import { microseconds, type Span, spanOfDays } from '../visibility/span.ts';
import { attributesOf } from './fact-columns.ts';
import { Fingerprint } from './fingerprint.ts';
import { GroupRecords } from './group-records.ts';
import { Sums } from './sums.ts';
import { descend, Trie } from './trie.ts';

const MOST_SLICES = 250_000;
const PERIOD_MS: Partial<Record<string, number>> = { 'quarter-hour': 900_000, hour: 3_600_000 };

/** A slice of the batch that is being loaded. */
export interface NewSlice {
  sliceNo: number;
  firstDay: number;
  lastDay: number;
  attributes: Record<string, string>;
  shadowedBy: number[];
  facts: number;
  /** The least and the greatest `first` time of its rows. */
  earliest: number;
  latest: number;
  fingerprint: Fingerprint;
}

/** Sorts the rows of a batch into slices, and keeps the count and totals of each. */
export class Slicer {
  readonly slices: NewSlice[] = [];
  private readonly index = new Trie<NewSlice>();
  private readonly feed: Feed;
  private readonly dayRule: DayRule;
  private readonly dayOf: (time: number) => number;
  private readonly periodOf: (time: TimeSpan) => Trie<NewSlice>;
  private readonly attributesOf: (facts: Facts) => AttributeValues[];
  /** Each measure's sums by slice number, in the order of the definition. */
  private readonly sums: Sums[];
  private readonly records = new GroupRecords();

  constructor(feed: Feed, dayRule: DayRule) {
    const { time, measures, sliceBy = [] } = feed.definition;
    const { index } = this;
    const dayOf = isTimed(time.grain) ? reportingDays(dayRule) : (day: number) => day;
    this.feed = feed;
    this.dayRule = dayRule;
    this.dayOf = dayOf;
    this.attributesOf = attributesOf(feed, sliceBy);
    this.sums = Object.keys(measures).map(() => new Sums(this.records));
    if (time.grain === 'event') this.periodOf = ({ first }) => index.child(dayOf(first) | 0);
    else if (spansDays(time.grain)) this.periodOf = ({ first, last }) => index.child(first).child(last);
    else this.periodOf = ({ first }) => index.child(first);
  }

  /** Gives the slice of each fact. `shadows` lists for each the batches that have loaded its id. */
  add(facts: Facts, shadows: (number[] | undefined)[] | undefined): NewSlice[] {
    const { times } = facts;
    const attributes = this.attributesOf(facts);
    const numbers = new Int32Array(times.length);
    let period = this.index;
    const slices = times.map((time, row) => {
      if (row === 0 || time !== times[row - 1]) period = this.periodOf(time);
      let node = descend(period, attributes, row);
      const shadowedBy = shadows?.[row];
      if (shadowedBy) node = node.child(shadowedBy.join());
      const slice = (node.value ??= this.open(time, attributes, row, shadowedBy));
      slice.facts++;
      if (time.first < slice.earliest) slice.earliest = time.first;
      if (time.first > slice.latest) slice.latest = time.first;
      numbers[row] = slice.sliceNo;
      return slice;
    });
    this.records.makeRoom(this.slices.length + 1);
    for (const [position, sums] of this.sums.entries()) sums.add(numbers, facts.measures[position]!);
    return slices;
  }

  /** Each measure's sum over some slices, as exact text. A measure with no values is null. */
  totalsOf(slices: NewSlice[]): Record<string, string | null> {
    const entries = Object.keys(this.feed.definition.measures).map((name, position) => {
      const sums = slices.flatMap(({ sliceNo }) => this.sums[position]!.get(sliceNo) ?? []);
      return [name, sums.length > 0 ? decimalText(sums.reduce(addDecimals)) : null] as const;
    });
    return Object.fromEntries(entries);
  }

  /** The slice's period, and the part of it that its rows lie in. */
  spansOf({ firstDay, lastDay, earliest, latest }: NewSlice): { period: Span; extent: Span } {
    const { grain } = this.feed.definition.time;
    if (grain === 'event') {
      const [from, to] = [firstDay, firstDay + 1].map((day) => microseconds(dayStart(day, this.dayRule)));
      return {
        period: { from: from!, to: to! },
        extent: { from: microseconds(earliest), to: microseconds(latest) + 1 },
      };
    }
    const length = PERIOD_MS[grain];
    const period = length
      ? { from: microseconds(earliest), to: microseconds(earliest + length) }
      : spanOfDays(firstDay, lastDay);
    return { period, extent: period };
  }

  private open(
    { first, last }: TimeSpan,
    attributes: AttributeValues[],
    row: number,
    shadowedBy: number[] = [],
  ): NewSlice {
    if (this.slices.length === MOST_SLICES) {
      throw pastLimit('The file', MOST_SLICES, 'periods times sliceBy values', 'Split it by time.');
    }
    const named = (this.feed.definition.sliceBy ?? []).map((name, at) => [name, valueAt(attributes[at]!, row)]);
    const slice = {
      sliceNo: this.slices.length + 1,
      firstDay: this.dayOf(first),
      lastDay: this.dayOf(last),
      attributes: Object.fromEntries(named.filter(([, value]) => value !== null)) as Record<string, string>,
      shadowedBy,
      facts: 0,
      earliest: first,
      latest: first,
      fingerprint: new Fingerprint(),
    };
    this.slices.push(slice);
    return slice;
  }
}
