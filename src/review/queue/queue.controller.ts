import { Controller, Get, Param, Query } from '@nestjs/common';
import { Route } from '../../auth/route.ts';
import { type Page, PageOf } from '../../platform/http/page.ts';
import { parseProductKey } from '../../products/product-rows.ts';
import { QueueQuery, ReviewGroup, ReviewItem } from './queue.dto.ts';
import { ReviewQueue } from './queue.service.ts';

@Controller('v1')
export class QueueController {
  constructor(private readonly queue: ReviewQueue) {}

  @Get('reviews')
  @Route('List the rows to review, most audience first', { roles: ['reviewer'], returns: PageOf(ReviewItem) })
  list(@Query() query: QueueQuery): Promise<Page<ReviewItem>> {
    return this.queue.page(query);
  }

  @Get('reviews/groups')
  @Route('List the rows to review by the source’s series title', { roles: ['reviewer'], returns: PageOf(ReviewGroup) })
  groups(@Query() query: QueueQuery): Promise<Page<ReviewGroup>> {
    return this.queue.groups(query);
  }

  @Get('products/:key/review')
  @Route('Show any source row with its candidates', { roles: ['reviewer'], returns: ReviewItem })
  item(@Param('key') key: string): Promise<ReviewItem> {
    return this.queue.item(parseProductKey(key));
  }
}
