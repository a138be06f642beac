import { open } from 'node:fs/promises';
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { Caller, CurrentCaller, isReviewer } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { Database, type Transaction } from '../platform/database/database.ts';
import { download } from '../platform/http/download.ts';
import { type Page, PageOf } from '../platform/http/page.ts';
import { PARQUET_TYPE } from '../platform/parquet.ts';
import { Scratch } from '../platform/storage/scratch.ts';
import { Answer } from './answer.dto.ts';
import { answer } from './answer.ts';
import { writeItems } from './download.ts';
import { Fact, FactsQuery } from './drill-down.dto.ts';
import { drillDown } from './drill-down.ts';
import { ExplainQuery, Explanation } from './explain.dto.ts';
import { explain } from './explain.ts';
import { Offer, offer } from './offer.ts';
import { AnalyticsQuery, DownloadQuery } from './question.dto.ts';

const roles = ['analyst', 'reviewer'] as const;
const CONTENT_TYPES = { csv: 'text/csv; charset=utf-8', parquet: PARQUET_TYPE };

@Controller('v1/analytics')
export class AnalyticsController {
  constructor(
    private readonly database: Database,
    private readonly scratch: Scratch,
  ) {}

  @Get()
  @Route('Answer a question with totals', { roles, returns: Answer })
  totals(@Query() query: AnalyticsQuery): Promise<Answer> {
    return this.inSnapshot((snapshot) => answer(snapshot, query));
  }

  @Get('fields')
  @Route('List the measures, dimensions and feeds that a question can name', { roles, returns: Offer })
  fields(): Promise<Offer> {
    return this.inSnapshot(offer);
  }

  @Get('download')
  @Route('Download all the items of a question as CSV or Parquet', { roles, returns: 'file' })
  async download(@Query() query: DownloadQuery): Promise<StreamableFile> {
    await using file = await this.scratch.file();
    await this.inSnapshot((snapshot) => writeItems(snapshot, query, file.path));
    // The open file outlives its name.
    const content = (await open(file.path)).createReadStream();
    return download(content, `totals.${query.format}`, CONTENT_TYPES[query.format]);
  }

  @Get('facts')
  @Route('List the facts behind a total, with their batches and lines', { roles, returns: PageOf(Fact) })
  facts(@Query() query: FactsQuery): Promise<Page<Fact>> {
    return this.inSnapshot((snapshot) => drillDown(snapshot, query));
  }

  @Get('changes')
  @Route('Explain why the total of a product or a series moved', { roles, returns: Explanation })
  changes(@Query() query: ExplainQuery, @CurrentCaller() caller: Caller): Promise<Explanation> {
    return this.inSnapshot((snapshot) => explain(snapshot, query, isReviewer(caller)));
  }

  private inSnapshot<T>(read: (snapshot: Transaction) => Promise<T>): Promise<T> {
    return this.database.transaction(read, 'repeatable read read only');
  }
}
