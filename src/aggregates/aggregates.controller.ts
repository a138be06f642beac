import { Controller, Get, Post, Query } from '@nestjs/common';
import { Route } from '../auth/route.ts';
import { Database, sql } from '../platform/database/database.ts';
import { Flag, Integer, Moment, Nested, OneOf, Text } from '../platform/http/fields.ts';
import { type Page, PageOf, PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { Wait, type Waiting } from '../platform/http/waiting.ts';
import { Backlog } from '../platform/jobs/backlog.ts';
import { REBUILD_KINDS, requestFullRebuild } from './rebuild.ts';

class RebuildRequest {
  @Flag('Build everything from the core rung again, and not only what has changed.', { optional: true })
  full?: boolean;
}

export class RebuildRun {
  @Text('The number of the run.')
  id!: string;

  @OneOf('What it built; `calendar` follows a new reporting zone or day start.', REBUILD_KINDS)
  kind!: string;

  @Moment('When it began.')
  startedAt!: Date;

  @Moment('When it ended.')
  finishedAt!: Date;

  @Integer('How many slices of batches it showed or hid.')
  slices!: number;

  @Integer('How many source products it credited anew.')
  products!: number;
}

export class RebuildState {
  @Nested('The last run that has ended.', () => RebuildRun, { nullable: true })
  lastRun!: RebuildRun | null;
}

@Controller('v1/aggregates')
export class AggregatesController {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
  ) {}

  @Post('rebuild')
  @Route('Rebuild the gold rungs', { roles: [], returns: RebuildState })
  async rebuild(@Query() { full }: RebuildRequest, @Wait() waiting: Waiting): Promise<RebuildState> {
    if (full) await requestFullRebuild(this.database);
    await this.backlog.follow(waiting);
    const [lastRun = null] = await this.newestRuns(1);
    return { lastRun };
  }

  @Get('runs')
  @Route('List the rebuilds of the last 90 days', { roles: ['loader', 'reviewer'], returns: PageOf(RebuildRun) })
  async runs(@Query() { limit, cursor }: PageQuery): Promise<Page<RebuildRun>> {
    const [before] = positionIn<[string]>(cursor);
    return toPage(await this.newestRuns(limit + 1, before), limit, ({ id }) => [id]);
  }

  private newestRuns(count: number, before: string | null = null): Promise<RebuildRun[]> {
    return this.database.rows(sql`
      select id, kind, started_at as "startedAt", finished_at as "finishedAt", slices, products from rebuild_run
      where ${before}::bigint is null or id < ${before} order by id desc limit ${count}`);
  }
}
