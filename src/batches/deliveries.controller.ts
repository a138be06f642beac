import { Controller, Param, Post, Query } from '@nestjs/common';
import { Caller, checkFeedAccess, CurrentCaller } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { feedNamed } from '../feeds/find-feed.ts';
import { Database } from '../platform/database/database.ts';
import { TakesFile, type Upload, Uploaded } from '../platform/http/upload.ts';
import { Wait, type Waiting } from '../platform/http/waiting.ts';
import { DeliveryQuery } from './batch-queries.dto.ts';
import { Batch } from './batch.dto.ts';
import { Outcomes } from './outcomes.ts';
import { Registry } from './registry.ts';
import { termsOf } from './terms.ts';

@Controller('v1/feeds/:name/batches')
export class DeliveriesController {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
    private readonly outcomes: Outcomes,
  ) {}

  @Post()
  @Route('Deliver a file to a feed', { roles: ['loader'], returns: Batch, status: 201 })
  @TakesFile()
  async deliver(
    @Param('name') name: string,
    @Query() query: DeliveryQuery,
    @Uploaded() upload: Upload,
    @Wait() waiting: Waiting,
    @CurrentCaller() caller: Caller,
  ): Promise<Batch> {
    checkFeedAccess(caller, name);
    const feed = await feedNamed(this.database, name);
    const terms = termsOf(query, feed.definition);
    const id = await this.registry.register(feed, { upload, senderId: query.senderId, terms, actor: caller.name });
    return this.outcomes.of(id, waiting);
  }
}
