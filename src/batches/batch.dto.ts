import { Day, Decimal, Dictionary, Flag, Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { type BatchStatus, STATUSES } from './status.ts';

const FLAG_CODES = [
  'unusual-size',
  'unusual-total',
  'unusual-match-rate',
  'history-differs',
  'replaced-more',
  'same-file',
] as const;
const nullable = { nullable: true };

export class BatchFlag {
  @OneOf('What is odd, for programs.', FLAG_CODES)
  code!: (typeof FLAG_CODES)[number];

  @Text('What is odd, for people.')
  message!: string;
}

/** One delivery: a row of the batch dimension. */
export class Batch {
  @Integer('Its number, in the order of registration.')
  id!: number;

  @Text('The name of its feed.')
  feed!: string;

  @Integer('The version of the feed’s definition that reads it.')
  feedVersion!: number;

  @OneOf('How far it has come.', STATUSES)
  status!: BatchStatus;

  @Text('Why it was rejected or failed, for programs.', nullable)
  code!: string | null;

  @Text('Why it was rejected or failed, for people.', nullable)
  reason!: string | null;

  @Decimal('While it is loading, the share of its file that has been read, from 0 to 1.', nullable)
  progress!: number | null;

  @Integer('The number of the load that took it.', nullable)
  loadNo!: number | null;

  @Text('The sender’s own id for it.', nullable)
  senderId!: string | null;

  @Text('The name of its file.', nullable)
  filename!: string | null;

  @Integer('The size of its file in bytes.')
  size!: number;

  @Text('The SHA-256 of its file, in hex.')
  signature!: string;

  @Flag('Whether its file can still be downloaded and loaded again.')
  hasFile!: boolean;

  @Integer('The rows in its file: loaded, skipped, filtered and bad.', nullable)
  fileRows!: number | null;

  @Integer('The rows that counted when it was loaded.', nullable)
  rows!: number | null;

  @Integer('The rows whose period or id was loaded already.', nullable)
  skippedRows!: number | null;

  @Integer('The rows that the feed’s filters left out.', nullable)
  filteredRows!: number | null;

  @Integer('The rows that could not be read.', nullable)
  badRows!: number | null;

  @Integer('The rows that count now, after any replacement or withdrawal.', nullable)
  countedRows!: number | null;

  @Dictionary('The exact sum of each measure that has values in the loaded rows.', 'number', nullable)
  totals!: Record<string, unknown> | null;

  @Day('The first day that it has rows for.', nullable)
  firstDay!: string | null;

  @Day('The last day that it has rows for.', nullable)
  lastDay!: string | null;

  @Moment('The start of the time that it covers. Plain dates stand as midnight in UTC.', nullable)
  startsAt!: Date | null;

  @Moment('The end of the time that it covers, which is not included.', nullable)
  endsAt!: Date | null;

  @Decimal('The share of its rows that were matched after its first cleanup, from 0 to 1.', nullable)
  matchRate!: number | null;

  @Nested('What deserves a look. A flag stops nothing.', () => BatchFlag, { list: true })
  flags!: BatchFlag[];

  @Text('Who delivered it.')
  registeredBy!: string;

  @Moment('When it was delivered.')
  registeredAt!: Date;

  @Moment('When its load began.', nullable)
  startedAt!: Date | null;

  @Moment('When its facts were committed.', nullable)
  loadedAt!: Date | null;

  @Moment('When its products had been matched.', nullable)
  cleanedAt!: Date | null;

  @Moment('When the totals showed it.', nullable)
  publishedAt!: Date | null;

  @Text('Who withdrew it.', nullable)
  withdrawnBy!: string | null;

  @Moment('When it was withdrawn.', nullable)
  withdrawnAt!: Date | null;
}
