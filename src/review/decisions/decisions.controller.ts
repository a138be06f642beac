import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { Caller, CurrentCaller } from '../../auth/caller.ts';
import { Route } from '../../auth/route.ts';
import { type Page, PageOf } from '../../platform/http/page.ts';
import { Wait, type Waiting } from '../../platform/http/waiting.ts';
import { ReviewItem } from '../queue/queue.dto.ts';
import { DecidedRows, Decision, DecisionQuery, NewDecision, NewDecisions } from './decisions.dto.ts';
import { Decisions } from './decisions.service.ts';

@Controller('v1')
export class DecisionsController {
  constructor(private readonly decisions: Decisions) {}

  @Post('products/:key/decisions')
  @Route('Decide on a source row', { roles: ['reviewer'], returns: ReviewItem })
  async decideOne(
    @Param('key') key: string,
    @Body() decision: NewDecision,
    @CurrentCaller() caller: Caller,
    @Wait() waiting: Waiting,
  ): Promise<ReviewItem> {
    return (await this.decisions.take(caller, [{ ...decision, key }], waiting))[0]!;
  }

  @Post('decisions')
  @Route('Decide on many source rows at once', { roles: ['reviewer'], returns: DecidedRows })
  async decideMany(
    @Body() { decisions, reason }: NewDecisions,
    @CurrentCaller() caller: Caller,
    @Wait() waiting: Waiting,
  ): Promise<DecidedRows> {
    const reasoned = decisions.map((decision) => ({ ...decision, reason: decision.reason ?? reason }));
    return { items: await this.decisions.take(caller, reasoned, waiting) };
  }

  @Get('decisions')
  @Route('List decisions, newest first', { roles: ['reviewer'], returns: PageOf(Decision) })
  list(@Query() query: DecisionQuery): Promise<Page<Decision>> {
    return this.decisions.list(query);
  }
}
