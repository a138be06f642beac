import { Day, Flag, Integer, Moment, OneOf, Text } from '../platform/http/fields.ts';
import { PageQuery } from '../platform/http/page.ts';
import { type BatchStatus, STATUSES } from './status.ts';
import type { GivenTerms } from './terms.ts';

const optional = { optional: true };

export class TermsQuery implements GivenTerms {
  @Day('The first day that the file covers. A feed with no time column takes its period from this.', optional)
  firstDay?: string;

  @Day('The last day that the file covers; by default the first.', optional)
  lastDay?: string;

  @Moment('The start of the time that the file covers, where that is not whole days.', optional)
  windowStart?: string;

  @Moment('The end of that time, which is not included.', optional)
  windowEnd?: string;

  @Integer('A control total: the batch fails unless the file has this many rows.', { ...optional, min: 0 })
  rows?: number;

  @Text('Control totals: the batch fails unless its measures have these sums.', {
    ...optional,
    list: true,
    example: ['views:1500'],
  })
  totals?: string[];
}

export class DeliveryQuery extends TermsQuery {
  @Text('The sender’s own id for the batch. The same file under the same id gives the same batch.', {
    ...optional,
    pattern: /\S/,
    maxLength: 200,
  })
  senderId?: string;
}

export class BatchQuery extends PageQuery {
  @Text('Only the batches of this feed.', optional)
  feed?: string;

  @OneOf('Only batches in these states.', STATUSES, { ...optional, list: true })
  status?: BatchStatus[];

  @Flag('Only batches that have, or do not have, a flag.', optional)
  flagged?: boolean;
}

export class CopyQuery {
  @Text('The feed to load the file into.')
  feed!: string;
}
