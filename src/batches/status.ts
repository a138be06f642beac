export const STATUSES = [
  'registered',
  'loading',
  'loaded',
  'cleaned',
  'published',
  'rejected',
  'failed',
  'superseded',
  'withdrawn',
] as const;

export type BatchStatus = (typeof STATUSES)[number];

export const isPending = (status: BatchStatus): boolean => status === 'registered' || status === 'loading';

export const isRefused = (status: BatchStatus): boolean => status === 'rejected' || status === 'failed';
