import { type DayRule, dayStart, reportingDays } from '../calendar/reporting-day.ts';
import { isTimed, spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import type { FactRow } from '../feeds/mapping/fact-row.ts';
import { pastLimit } from '../reading/problems.ts';
import { microseconds, type Span, spanOfDays } from '../visibility/span.ts';
import { Fingerprint } from './fingerprint.ts';
import { Sums } from './sums.ts';
import { attributePositions, Trie } from './trie.ts';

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
  /** The least and the greatest `time` of its rows. */
  earliest: number;
  latest: number;
  fingerprint: Fingerprint;
  /** Each measure's sum, in the order of the definition. */
  sums: Sums;
}

/** Sorts the rows of a batch into slices, and keeps the count and totals of each. */
export class Slicer {
  readonly slices: NewSlice[] = [];
  private readonly index = new Trie<NewSlice>();
  private readonly feed: Feed;
  private readonly dayRule: DayRule;
  private readonly dayOf: (time: number) => number;
  private readonly periodOf: (row: FactRow) => Trie<NewSlice>;
  private readonly positions: number[];

  constructor(feed: Feed, dayRule: DayRule) {
    const { time, sliceBy = [] } = feed.definition;
    const { index } = this;
    const dayOf = isTimed(time.grain) ? reportingDays(dayRule) : (day: number) => day;
    this.feed = feed;
    this.dayRule = dayRule;
    this.dayOf = dayOf;
    this.positions = attributePositions(
      feed,
      sliceBy.map((name) => ({ name })),
    );
    if (time.grain === 'event') this.periodOf = (row) => index.child(dayOf(row.time) | 0);
    else if (spansDays(time.grain)) this.periodOf = (row) => index.child(row.time).child(row.last);
    else this.periodOf = (row) => index.child(row.time);
  }

  /** `shadowedBy` lists the batches that have loaded the row's id. */
  add(row: FactRow, shadowedBy: number[] | undefined): NewSlice {
    let node = this.periodOf(row).descend(row.attributes, this.positions);
    if (shadowedBy) node = node.child(shadowedBy.join());
    const slice = (node.value ??= this.open(row, shadowedBy));
    slice.facts++;
    if (row.time < slice.earliest) slice.earliest = row.time;
    if (row.time > slice.latest) slice.latest = row.time;
    for (let index = 0; index < row.measures.length; index++) {
      const value = row.measures[index];
      if (value) slice.sums.add(index, value);
    }
    return slice;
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

  private open(row: FactRow, shadowedBy: number[] = []): NewSlice {
    if (this.slices.length === MOST_SLICES) {
      throw pastLimit('The file', MOST_SLICES, 'periods times sliceBy values', 'Split it by time.');
    }
    const named = (this.feed.definition.sliceBy ?? []).map((name, at) => [name, row.attributes[this.positions[at]!]]);
    const slice = {
      sliceNo: this.slices.length + 1,
      firstDay: this.dayOf(row.time),
      lastDay: this.dayOf(row.last),
      attributes: Object.fromEntries(named.filter(([, value]) => value != null)) as Record<string, string>,
      shadowedBy,
      facts: 0,
      earliest: row.time,
      latest: row.time,
      fingerprint: new Fingerprint(),
      sums: new Sums(),
    };
    this.slices.push(slice);
    return slice;
  }
}
