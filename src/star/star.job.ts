import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.ts';
import { Handles, type JobHandler } from '../platform/jobs/job-handler.ts';
import { EVERYTHING } from '../platform/jobs/job-names.ts';
import { refreshViews, staleViews } from './refresh-views.ts';

/** The views follow the feeds from behind, so that no change to a feed waits for somebody's long query on them. */
@Injectable()
@Handles('star')
export class StarJob implements JobHandler {
  constructor(private readonly database: Database) {}

  async pending(): Promise<string[]> {
    return (await staleViews(this.database)).length > 0 ? [EVERYTHING] : [];
  }

  async run(): Promise<void> {
    await refreshViews(this.database);
  }
}
