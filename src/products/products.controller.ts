import { Controller, Get, Param, Query } from '@nestjs/common';
import { Caller, CurrentCaller, isReviewer } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { Database } from '../platform/database/database.ts';
import { type Page, PageOf, PageQuery } from '../platform/http/page.ts';
import { ProductChange } from './history.dto.ts';
import { historyOf } from './history.ts';
import { findProduct, parseProductKey } from './product-rows.ts';
import { Product, SourceListQuery } from './product.dto.ts';
import { listSourceRows } from './source-rows.ts';

@Controller('v1/products')
export class ProductsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Route('List and search the source rows', { roles: ['reviewer'], returns: PageOf(Product) })
  list(@Query() query: SourceListQuery): Promise<Page<Product>> {
    return listSourceRows(this.database, query);
  }

  @Get(':key')
  @Route('Describe a row of the product dimension', { roles: ['reviewer', 'analyst'], returns: Product })
  get(@Param('key') key: string, @CurrentCaller() caller: Caller): Promise<Product> {
    return findProduct(this.database, parseProductKey(key), isReviewer(caller));
  }

  @Get(':key/history')
  @Route('List a row’s changes, newest first', { roles: ['reviewer'], returns: PageOf(ProductChange) })
  history(@Param('key') key: string, @Query() page: PageQuery): Promise<Page<ProductChange>> {
    return historyOf(this.database, parseProductKey(key), page);
  }
}
