/** Every kind of background work, each with a queue of its own. */
export const JOB_NAMES = [
  'import',
  'load',
  'cleanup',
  'rebuild',
  'report',
  'refit',
  'schedule',
  'star',
  'retention',
] as const;

export type JobName = (typeof JOB_NAMES)[number];

/** The subject of a job that takes on everything of its kind that is waiting. */
export const EVERYTHING = 'all';
