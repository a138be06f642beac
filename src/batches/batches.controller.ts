import { Controller, Get, Param, ParseIntPipe, Post, Query, type StreamableFile } from '@nestjs/common';
import { Caller, checkFeedAccess, CurrentCaller } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { feedNamed } from '../feeds/find-feed.ts';
import { Database, join, sql } from '../platform/database/database.ts';
import { download } from '../platform/http/download.ts';
import { type Page, PageOf, positionIn, toPage } from '../platform/http/page.ts';
import { Wait, type Waiting } from '../platform/http/waiting.ts';
import { Backlog } from '../platform/jobs/backlog.ts';
import { Problem } from '../platform/problem.ts';
import { Storage } from '../platform/storage/storage.ts';
import { Threads } from '../platform/threads/threads.ts';
import { badRowsCsv } from './bad-rows.ts';
import { BatchQuery, CopyQuery, TermsQuery } from './batch-queries.dto.ts';
import { Batch } from './batch.dto.ts';
import { batchById, findBatches, storedFileOf } from './find-batch.ts';
import { Outcomes } from './outcomes.ts';
import { Registry } from './registry.ts';
import { termsOf } from './terms.ts';
import withdrawalTask from './withdrawal.task.ts';

const Id = () => Param('id', ParseIntPipe);

@Controller('v1/batches')
export class BatchesController {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
    private readonly outcomes: Outcomes,
    private readonly backlog: Backlog,
    private readonly storage: Storage,
    private readonly threads: Threads,
  ) {}

  @Get()
  @Route('List batches, newest first', { roles: ['loader', 'reviewer'], returns: PageOf(Batch) })
  async list(@Query() query: BatchQuery, @CurrentCaller() caller: Caller): Promise<Page<Batch>> {
    const { feed, status, flagged, limit } = query;
    const [before] = positionIn<[number]>(query.cursor);
    const conditions = [sql`true`];
    if (feed !== undefined) {
      checkFeedAccess(caller, feed);
      conditions.push(sql`b.feed_id = ${(await feedNamed(this.database, feed)).id}`);
    }
    if (caller.feeds) conditions.push(sql`f.name = any(${caller.feeds})`);
    if (status) conditions.push(sql`status = any(${status})`);
    if (flagged !== undefined) conditions.push(sql`(flags <> '[]') = ${flagged}`);
    if (before !== undefined) conditions.push(sql`b.id < ${before}`);
    const batches = await findBatches(
      this.database,
      sql`${join(conditions, ' and ')} order by b.id desc limit ${limit + 1}`,
    );
    return toPage(batches, limit, ({ id }) => [id]);
  }

  @Get(':id')
  @Route('Describe a batch', { roles: ['loader', 'reviewer'], returns: Batch })
  async find(@Id() id: number, @CurrentCaller() caller: Caller): Promise<Batch> {
    const batch = await batchById(this.database, id);
    checkFeedAccess(caller, batch.feed);
    return batch;
  }

  @Get(':id/outcome')
  @Route('Give a batch, or the problem that refused it, as its delivery would', { roles: ['loader'], returns: Batch })
  async outcome(@Id() id: number, @Wait() waiting: Waiting, @CurrentCaller() caller: Caller): Promise<Batch> {
    await this.find(id, caller);
    return this.outcomes.of(id, waiting);
  }

  @Get(':id/file')
  @Route('Download the file as it was delivered', { roles: ['loader'], returns: 'file' })
  async file(@Id() id: number, @CurrentCaller() caller: Caller): Promise<StreamableFile> {
    const { filename } = await this.find(id, caller);
    return download(await this.storage.read(await storedFileOf(this.database, id)), filename ?? `batch-${id}`);
  }

  @Get(':id/bad-rows')
  @Route('Download the rows that could not be read, as CSV', { roles: ['loader'], returns: 'file' })
  async badRows(@Id() id: number, @CurrentCaller() caller: Caller): Promise<StreamableFile> {
    await this.find(id, caller);
    return download(badRowsCsv(this.database, id), `batch-${id}-bad-rows.csv`, 'text/csv; charset=utf-8');
  }

  @Post(':id/withdraw')
  @Route('Take a batch out of every total', { roles: ['loader'], returns: Batch })
  withdraw(@Id() id: number, @Wait() waiting: Waiting, @CurrentCaller() caller: Caller): Promise<Batch> {
    return this.changeStanding('withdraw', id, waiting, caller);
  }

  @Post(':id/restore')
  @Route('Undo a withdrawal', { roles: ['loader'], returns: Batch })
  restore(@Id() id: number, @Wait() waiting: Waiting, @CurrentCaller() caller: Caller): Promise<Batch> {
    return this.changeStanding('restore', id, waiting, caller);
  }

  @Post(':id/retry')
  @Route('Load a failed or rejected batch again from its kept file', { roles: ['loader'], returns: Batch })
  async retry(
    @Id() id: number,
    @Query() terms: TermsQuery,
    @Wait() waiting: Waiting,
    @CurrentCaller() caller: Caller,
  ): Promise<Batch> {
    const batch = await this.find(id, caller);
    const feed = await feedNamed(this.database, batch.feed);
    await this.registry.retry(id, feed, termsOf(terms, feed.definition));
    return this.outcomes.of(id, waiting);
  }

  @Post(':id/copy')
  @Route('Deliver a batch’s kept file to another feed', { roles: ['loader'], returns: Batch, status: 201 })
  async copy(
    @Id() id: number,
    @Query() { feed }: CopyQuery,
    @Wait() waiting: Waiting,
    @CurrentCaller() caller: Caller,
  ): Promise<Batch> {
    checkFeedAccess(caller, feed);
    const batch = await this.find(id, caller);
    const copy = await this.registry.copy(batch, await feedNamed(this.database, feed), caller.name);
    return this.outcomes.of(copy, waiting);
  }

  private async changeStanding(action: 'withdraw' | 'restore', batchId: number, waiting: Waiting, caller: Caller) {
    const { feed } = await this.find(batchId, caller);
    await this.threads.run(withdrawalTask, { action, feed, batchId, actor: caller.name }).catch((error: unknown) => {
      if (error instanceof Problem) error.details.batch = batchId;
      throw error;
    });
    await this.backlog.follow(waiting);
    return this.outcomes.of(batchId, waiting);
  }
}
