import { DiscoveryService } from '@nestjs/core';
import type { JobName } from './job-names.ts';

/**
 * PostgreSQL holds what is to be done, and the queue only wakes the handler. So `run` may be called for work that is
 * done already, or that another process is doing: it takes a lock in PostgreSQL and looks.
 */
export interface JobHandler {
  /** How many subjects one process works on at a time; 1 unless set. */
  readonly concurrency?: number;
  /** The subjects that are waiting or running. Asked every second, so it must be cheap. */
  pending(): Promise<string[]>;
  run(subject: string): Promise<void>;
}

/** Marks the provider that handles a job. */
export const Handles = DiscoveryService.createDecorator<JobName>();
