import { Controller, Get, Query } from '@nestjs/common';
import { Caller, checkFeedAccess, CurrentCaller } from '../auth/caller.ts';
import { ROLES } from '../auth/roles.ts';
import { Route } from '../auth/route.ts';
import { Database, sql } from '../platform/database/database.ts';
import { notFound } from '../platform/problem.ts';
import { Coverage, CoverageQuery, OverdueFeeds } from './completeness.dto.ts';
import { coverage } from './coverage.ts';
import { missingDays, type Scope } from './missing-days.ts';

@Controller('v1/coverage')
export class CoverageController {
  constructor(private readonly database: Database) {}

  @Get()
  @Route('Show which days each feed has delivered', { roles: ROLES, returns: Coverage })
  async grid(@Query() query: CoverageQuery, @CurrentCaller() caller: Caller): Promise<Coverage> {
    return coverage(this.database, await this.scopeOf(query, caller));
  }

  @Get('overdue')
  @Route('List the feeds that are past due', { roles: ROLES, returns: OverdueFeeds })
  async overdue(@Query() query: CoverageQuery, @CurrentCaller() caller: Caller): Promise<OverdueFeeds> {
    const missing = await missingDays(this.database, await this.scopeOf(query, caller));
    return { items: missing.filter(({ overdue }) => overdue), next: null };
  }

  private async scopeOf({ from, to, feed }: CoverageQuery, caller: Caller): Promise<Scope> {
    for (const name of feed ?? []) {
      checkFeedAccess(caller, name);
      if (!(await this.database.exists(sql`select from feed where name = ${name}`))) throw notFound(`feed "${name}"`);
    }
    return { from, to, feeds: feed ?? caller.feeds ?? undefined };
  }
}
