import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { Caller, CurrentCaller, isReviewer } from '../../auth/caller.ts';
import { Route } from '../../auth/route.ts';
import { Database, type Transaction } from '../../platform/database/database.ts';
import { type Page, PageOf } from '../../platform/http/page.ts';
import { Wait, type Waiting } from '../../platform/http/waiting.ts';
import { Backlog } from '../../platform/jobs/backlog.ts';
import { GoldListQuery, GoldProduct, GoldProductDetail, MasterSummary } from '../gold-product.dto.ts';
import { describeGold, listGold, summariseMaster } from '../gold-products.ts';
import { lockMaster } from '../writing/revise-master.ts';
import { editGold, mergeGold, restoreGold, retireGold, unmergeGold } from './change.ts';
import { createGold } from './create.ts';
import { GoldEdit, MergeRequest, NewGoldProduct, Reasoned } from './upkeep.dto.ts';

const readers = ['reviewer', 'analyst'] as const;
const CHANGE = { roles: ['reviewer'], returns: GoldProductDetail } as const;

const authorOf = ({ name }: Caller, action: string, { reason }: Reasoned) => ({
  actor: name,
  reason: reason ? `${action}: ${reason}` : action,
});

@Controller('v1/master')
export class UpkeepController {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
  ) {}

  @Get()
  @Route('Count the products of the master', { roles: readers, returns: MasterSummary })
  summary(): Promise<MasterSummary> {
    return summariseMaster(this.database);
  }

  @Get('products')
  @Route('List the products of the master, by title', { roles: readers, returns: PageOf(GoldProduct) })
  list(@Query() query: GoldListQuery): Promise<Page<GoldProduct>> {
    return listGold(this.database, query);
  }

  @Get('products/:id')
  @Route('Describe a product of the master, or the one it was merged into', {
    roles: readers,
    returns: GoldProductDetail,
  })
  get(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<GoldProductDetail> {
    return describeGold(this.database, id, isReviewer(caller));
  }

  @Post('products')
  @Route('Add a product to the master', { ...CHANGE, status: 201 })
  async create(@Body() body: NewGoldProduct, @CurrentCaller() caller: Caller, @Wait() waiting: Waiting) {
    const { masterId } = await this.database.transaction((tx) =>
      createGold(tx, authorOf(caller, 'Created', body), body),
    );
    return this.answer(masterId, waiting);
  }

  @Patch('products/:id')
  @Route('Edit a product, its aliases or its codes', CHANGE)
  edit(@Param('id') id: string, @Body() body: GoldEdit, @CurrentCaller() caller: Caller, @Wait() waiting: Waiting) {
    return this.change(id, waiting, (tx) => editGold(tx, authorOf(caller, `Edited ${id}`, body), id, body));
  }

  @Post('products/:id/merge')
  @Route('Merge a duplicate into another product', CHANGE)
  merge(
    @Param('id') id: string,
    @Body() body: MergeRequest,
    @CurrentCaller() caller: Caller,
    @Wait() waiting: Waiting,
  ) {
    const author = authorOf(caller, `Merged ${id} into ${body.into}`, body);
    return this.change(id, waiting, (tx) => mergeGold(tx, author, id, body.into));
  }

  @Post('products/:id/unmerge')
  @Route('Undo the merge of a duplicate', CHANGE)
  unmerge(@Param('id') id: string, @Body() body: Reasoned, @CurrentCaller() caller: Caller, @Wait() waiting: Waiting) {
    return this.change(id, waiting, (tx) => unmergeGold(tx, authorOf(caller, `Unmerged ${id}`, body), id));
  }

  @Post('products/:id/retire')
  @Route('Retire a product, and a series with its episodes', CHANGE)
  retire(@Param('id') id: string, @Body() body: Reasoned, @CurrentCaller() caller: Caller, @Wait() waiting: Waiting) {
    return this.change(id, waiting, (tx) => retireGold(tx, authorOf(caller, `Retired ${id}`, body), id));
  }

  @Post('products/:id/restore')
  @Route('Bring a retired product back', CHANGE)
  restore(@Param('id') id: string, @Body() body: Reasoned, @CurrentCaller() caller: Caller, @Wait() waiting: Waiting) {
    return this.change(id, waiting, (tx) => restoreGold(tx, authorOf(caller, `Restored ${id}`, body), id));
  }

  private async change(id: string, waiting: Waiting, work: (tx: Transaction) => Promise<void>) {
    await this.database.transaction(async (tx) => {
      await lockMaster(tx);
      await work(tx);
    });
    return this.answer(id, waiting);
  }

  private async answer(id: string, waiting: Waiting): Promise<GoldProductDetail> {
    await this.backlog.follow(waiting);
    return describeGold(this.database, id, true);
  }
}
