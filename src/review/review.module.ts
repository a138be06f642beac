import { Module } from '@nestjs/common';
import { AliasesController } from './aliases/aliases.controller.ts';
import { Aliases } from './aliases/aliases.service.ts';
import { DecisionsController } from './decisions/decisions.controller.ts';
import { Decisions } from './decisions/decisions.service.ts';
import { OverviewController } from './overview/overview.controller.ts';
import { Overview } from './overview/overview.service.ts';
import { QueueController } from './queue/queue.controller.ts';
import { ReviewQueue } from './queue/queue.service.ts';

@Module({
  controllers: [QueueController, DecisionsController, AliasesController, OverviewController],
  providers: [ReviewQueue, Decisions, Aliases, Overview],
})
export class ReviewModule {}
