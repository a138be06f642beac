import { Day, Flag, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';

export const DAY_STATES = ['loaded', 'late', 'partial', 'missing', 'not-due', 'not-expected'] as const;

export class MissingDays {
  @Text('The feed that is expected.')
  feed!: string;

  @Day('The first of a run of days that it has not wholly delivered.')
  firstDay!: string;

  @Day('The last of them.')
  lastDay!: string;

  @Moment('When the first day was or will be due.')
  dueAt!: Date;

  @Flag('False for days that have ended but are not due yet.')
  overdue!: boolean;

  @Flag('True where only a part is lacking: a value of `sliceBy`, or the last hours of the day.')
  partial!: boolean;
}

export class OverdueFeeds {
  @Nested('Each run of days that is past due, by feed and day.', () => MissingDays, { list: true })
  items!: MissingDays[];

  @Text('Always null: there is one page.', { nullable: true })
  next!: string | null;
}

export class CoverageQuery {
  @Day('The first day. The grid starts by default 14 days before `to`.', { optional: true })
  from?: string;

  @Day('The day after the last. The grid ends by default with today.', { optional: true })
  to?: string;

  @Text('Only these feeds.', { optional: true, list: true })
  feed?: string[];
}

export class FeedDay {
  @Day('The reporting day.')
  day!: string;

  @OneOf(
    '`late` came in after it was due; `partial` and `missing` are past due, and partly in or not at all.',
    DAY_STATES,
  )
  state!: (typeof DAY_STATES)[number];

  @Moment('When it was or will be due, if it is expected.', { nullable: true })
  dueAt!: Date | null;

  @Moment('When its last part first came in, if any is in.', { nullable: true })
  loadedAt!: Date | null;
}

export class FeedCoverage {
  @Text('The feed.')
  feed!: string;

  @Nested('Each day, oldest first.', () => FeedDay, { list: true })
  days!: FeedDay[];
}

export class Coverage {
  @Day('The first day.')
  from!: string;

  @Day('The day after the last.')
  to!: string;

  @Nested('A row for each feed, by name.', () => FeedCoverage, { list: true })
  feeds!: FeedCoverage[];

  @Day('The days among these that the publication delay holds back.', { list: true })
  heldDays!: string[];
}
