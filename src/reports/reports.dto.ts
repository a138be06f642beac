import { Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { Schedule, Timing } from '../schedules/schedules.dto.ts';
import { WINDOW_UNITS, type Window, type WindowUnit } from './window.ts';

const FORMATS = ['parquet', 'csv'] as const;
const RUN_STATUSES = ['queued', 'running', 'done', 'failed'] as const;

export type Format = (typeof FORMATS)[number];

export class WindowDto implements Window {
  @Integer('How many units it covers.', { min: 1, max: 1000 })
  last!: number;

  @OneOf('Only whole units count: the one in which the run falls is left out.', WINDOW_UNITS)
  unit!: WindowUnit;
}

export class ReportDefinition {
  @Text('One SELECT over the views. It finds its window in `from_day()`, `to_day()`, `from_time()` and `to_time()`.', {
    pattern: /\S/,
    maxLength: 100_000,
  })
  query!: string;

  @Text('What it is for.', { optional: true })
  description?: string;

  @OneOf('The kind of file; `parquet` unless set.', FORMATS, { optional: true })
  format: Format = 'parquet';

  @Nested('The time that each run covers; all of it unless set.', () => WindowDto, { optional: true })
  window?: WindowDto;

  @Integer('How long a run may take; 300 unless set.', { optional: true, min: 1, max: 3600 })
  timeLimitSeconds: number = 300;

  @Integer('How many of the latest files to keep; all unless set.', { optional: true, min: 1 })
  keep?: number;
}

export class NewReport extends ReportDefinition {
  @Nested('When it runs; only on request unless set.', () => Timing, { optional: true })
  schedule?: Timing;
}

export class NewRun {
  @Moment('Places the window as if it were this moment; now unless set.', { optional: true })
  asOf?: string;
}

export class ReportRun {
  @Integer('Its number.')
  id!: number;

  @Text('The saved report.')
  report!: string;

  @OneOf('How it stands.', RUN_STATUSES)
  status!: (typeof RUN_STATUSES)[number];

  @Text('Why it failed.', { nullable: true })
  reason!: string | null;

  @Moment('The moment that its window is placed by.')
  asOf!: Date;

  @Moment('The start of its window.', { nullable: true })
  from!: Date | null;

  @Moment('The end of its window, which is not in it.', { nullable: true })
  to!: Date | null;

  @Integer('The rows in its file.', { nullable: true })
  rows!: number | null;

  @Integer('The bytes in its file.', { nullable: true })
  size!: number | null;

  @Text('The name of its file.', { nullable: true })
  filename!: string | null;

  @Text('The key or the schedule that started it.')
  startedBy!: string;

  @Moment('When it was queued.')
  queuedAt!: Date;

  @Moment('When it ended.', { nullable: true })
  finishedAt!: Date | null;
}

export class Report extends ReportDefinition {
  @Text('Its name.')
  name!: string;

  @Nested('The schedule that was saved with it.', () => Schedule, { nullable: true })
  schedule!: Schedule | null;

  @Nested('Its latest run.', () => ReportRun, { nullable: true })
  lastRun!: ReportRun | null;

  @Text('Who saved it last.')
  savedBy!: string;

  @Moment('When.')
  savedAt!: Date;
}
