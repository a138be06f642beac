import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { Caller, checkFeedAccess, CurrentCaller } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { Database, sql } from '../platform/database/database.ts';
import { type Page, PageOf } from '../platform/http/page.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { FeedDefinitionDto, parseDefinition } from './definition.dto.ts';
import { FeedAnswer, FeedVersion } from './feed.dto.ts';
import { allFeeds, feedNamed } from './find-feed.ts';
import type { Feed } from './layout.ts';
import { registerFeed } from './register-feed.ts';

const answerOf = ({ name, version, definition }: Feed): FeedAnswer => ({ name, version, definition });

@Controller('v1/feeds')
export class FeedsController {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
  ) {}

  @Put(':name')
  @Route('Register or change a feed', { roles: ['loader'], returns: FeedAnswer })
  @ApiBody({ type: FeedDefinitionDto })
  async register(@Param('name') name: string, @Body() body: unknown, @CurrentCaller() caller: Caller) {
    checkFeedAccess(caller, name);
    const definition = parseDefinition(body);
    const feed = await this.database.transaction((tx) => registerFeed(tx, name, definition, caller.name));
    this.jobs.wake('rebuild');
    return answerOf(feed);
  }

  @Get()
  @Route('List the feeds', { roles: ['loader', 'reviewer'], returns: PageOf(FeedAnswer) })
  async list(@CurrentCaller() caller: Caller): Promise<Page<FeedAnswer>> {
    const feeds = await allFeeds(this.database);
    return { items: feeds.filter(({ name }) => caller.feeds?.includes(name) ?? true).map(answerOf), next: null };
  }

  @Get(':name')
  @Route('Describe a feed', { roles: ['loader', 'reviewer'], returns: FeedAnswer })
  async find(@Param('name') name: string, @CurrentCaller() caller: Caller): Promise<FeedAnswer> {
    checkFeedAccess(caller, name);
    return answerOf(await feedNamed(this.database, name));
  }

  @Get(':name/versions')
  @Route('List a feed’s definitions, newest first', { roles: ['loader', 'reviewer'], returns: PageOf(FeedVersion) })
  async versions(@Param('name') name: string, @CurrentCaller() caller: Caller): Promise<Page<FeedVersion>> {
    checkFeedAccess(caller, name);
    const { id } = await feedNamed(this.database, name);
    const items = await this.database.rows<FeedVersion>(sql`
      select version, definition, created_by as "createdBy", created_at as "createdAt"
      from feed_version where feed_id = ${id} order by version desc`);
    return { items, next: null };
  }
}
