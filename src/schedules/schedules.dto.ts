import { Flag, Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { TASK_NAMES, type TaskName } from './tasks.ts';

const RUN_STATUSES = ['pending', 'done', 'failed', 'skipped'] as const;

export class Timing {
  @Text('Minute, hour, day, month and weekday.', { maxLength: 200, example: '0 3 * * *' })
  cron!: string;

  @Text('The zone whose clocks it follows; by default the reporting zone.', { optional: true, nullable: true })
  timeZone?: string | null;

  @Flag('Keeps it from running.', { optional: true })
  paused?: boolean;
}

export class NewSchedule extends Timing {
  @OneOf(
    'A full rebuild, a retry of every doubtful row, a refit of the matcher’s model, or a saved report.',
    TASK_NAMES,
  )
  task!: TaskName;

  @Text('The saved report, for the task `report`.', { optional: true, nullable: true })
  report?: string | null;
}

export class ScheduleRun {
  @Integer('Its number.')
  id!: number;

  @OneOf('What it started.', TASK_NAMES)
  task!: TaskName;

  @Moment('The time that it stands for: after downtime, the last that was missed.')
  dueAt!: Date;

  @Moment('When the work was queued.')
  queuedAt!: Date;

  @OneOf('How the work stands. `skipped`: that of the run before had not ended.', RUN_STATUSES)
  status!: (typeof RUN_STATUSES)[number];

  @Integer('The run of the saved report.', { nullable: true })
  reportRun!: number | null;
}

export class Schedule extends NewSchedule {
  @Text('Its name.')
  name!: string;

  @Moment('When it runs next, unless it is paused.', { nullable: true })
  nextRunAt!: Date | null;

  @Nested('Its latest run.', () => ScheduleRun, { nullable: true })
  lastRun!: ScheduleRun | null;
}
