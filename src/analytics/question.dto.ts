import { IntersectionType } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsString } from 'class-validator';
import { type Calendar, CALENDARS } from '../calendar/date-dimension.ts';
import { Day, Decimal, Field, Integer, OneOf, Text } from '../platform/http/fields.ts';
import { PageQuery } from '../platform/http/page.ts';

const optional = true;

/** Which figures of which feeds and days. */
export class ScopeQuery {
  @Text('The measures; all of them unless set.', { optional, list: true, example: ['views'] })
  measures?: string[];

  @Text('Only these feeds.', { optional, list: true })
  feed?: string[];

  @Day('The first reporting day.', { optional })
  from?: string;

  @Day('The day after the last.', { optional })
  to?: string;

  @Decimal('The least LOC at which a row is credited; the accept threshold unless set. 0 credits every row.', {
    optional,
    min: 0,
    max: 100,
  })
  minLoc?: number;
}

export class QuestionQuery extends ScopeQuery {
  @Text('The dimensions to group by.', { optional, list: true, example: ['series', 'month'] })
  by?: string[];

  // A value may hold commas, so the parameter is taken as it came.
  @Transform(({ obj }) => [(obj as { filter: unknown }).filter].flat())
  @Field(
    'Conditions such as `market=US` or `genre!=News`, one to a parameter. Those on one dimension are alternatives.',
    { type: String },
    { optional, list: true },
    (each) => [IsString(each)],
  )
  filter?: string[];

  @OneOf('The calendar of weeks, months, quarters and years; `ordinary` unless set.', CALENDARS, { optional })
  calendar?: Calendar;
}

class SortedQuery extends QuestionQuery {
  @Text('Fields of the items to sort by; `-views` puts the largest first.', { optional, list: true })
  sort?: string[];
}

export class AnalyticsQuery extends IntersectionType(SortedQuery, PageQuery) {}

export class DownloadQuery extends SortedQuery {
  @OneOf('The format of the file; `csv` unless set.', ['csv', 'parquet'], { optional })
  format: 'csv' | 'parquet' = 'csv';

  @Integer('Only the first so many items.', { optional, min: 1 })
  limit?: number;
}
