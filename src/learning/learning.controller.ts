import { Controller, Get, Param, ParseIntPipe, Post, Query } from '@nestjs/common';
import { Caller, CurrentCaller } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { type Page, PageOf, PageQuery } from '../platform/http/page.ts';
import { Wait, type Waiting } from '../platform/http/waiting.ts';
import { ModelRefit, ModelVersion } from './learning.dto.ts';
import { Learning } from './learning.service.ts';

@Controller('v1')
export class LearningController {
  constructor(private readonly learning: Learning) {}

  @Get('models')
  @Route('List the matching models, newest first', { roles: ['reviewer'], returns: PageOf(ModelVersion) })
  models(@Query() query: PageQuery): Promise<Page<ModelVersion>> {
    return this.learning.models(query);
  }

  @Post('models/:version/use')
  @Route('Match with this model, as when rolling back', { roles: [], returns: ModelVersion })
  use(
    @Param('version', ParseIntPipe) version: number,
    @CurrentCaller() caller: Caller,
    @Wait() waiting: Waiting,
  ): Promise<ModelVersion> {
    return this.learning.use(caller, version, waiting);
  }

  @Post('refits')
  @Route('Fit a model to reviewers’ decisions, and adopt it if it is better', { roles: [], returns: ModelRefit })
  refit(@CurrentCaller() caller: Caller, @Wait() waiting: Waiting): Promise<ModelRefit> {
    return this.learning.refit(caller, waiting);
  }

  @Get('refits')
  @Route('List the refits, newest first', { roles: ['reviewer'], returns: PageOf(ModelRefit) })
  refits(@Query() query: PageQuery): Promise<Page<ModelRefit>> {
    return this.learning.refits(query);
  }
}
