import { Controller, Post, Query } from '@nestjs/common';
import { Caller, checkFeedAccess, CurrentCaller } from '../../auth/caller.ts';
import { Route } from '../../auth/route.ts';
import { termsOf } from '../../batches/terms.ts';
import { readDayRule } from '../../calendar/day-rule.ts';
import { MatcherService } from '../../cleanup/matcher/matcher.service.ts';
import { Database } from '../../platform/database/database.ts';
import { TakesFile, type Upload, Uploaded } from '../../platform/http/upload.ts';
import { Problem } from '../../platform/problem.ts';
import { Scratch } from '../../platform/storage/scratch.ts';
import { Threads } from '../../platform/threads/threads.ts';
import { parseFormat, parseJsonSetting } from '../../reading/settings.dto.ts';
import { parseDefinition } from '../definition.dto.ts';
import type { FeedDefinition } from '../definition.ts';
import { feedNamed } from '../find-feed.ts';
import dryRunTask from './dry-run.task.ts';
import { withLikelyMatches } from './likely-matches.ts';
import { DryRunDto, DryRunQuery, SuggestionDto, SuggestQuery } from './preview.dto.ts';
import suggestTask from './suggest.task.ts';

@Controller('v1/feeds')
export class PreviewController {
  constructor(
    private readonly database: Database,
    private readonly scratch: Scratch,
    private readonly threads: Threads,
    private readonly matcher: MatcherService,
  ) {}

  @Post('suggest')
  @Route('Propose a feed definition for a file', { roles: ['loader'], returns: SuggestionDto })
  @TakesFile()
  async suggest(@Query() query: SuggestQuery, @Uploaded() upload: Upload): Promise<SuggestionDto> {
    const format = parseFormat(parseJsonSetting(query.format ?? '{}', 'format'));
    await using file = await this.scratch.receive(upload.content, upload.declaredSize);
    return await this.threads.run(suggestTask, [file.path, upload.filename, format]);
  }

  @Post('dry-run')
  @Route('Read a file as a load would, and store nothing', { roles: ['loader'], returns: DryRunDto })
  @TakesFile()
  async dryRun(
    @Query() query: DryRunQuery,
    @Uploaded() upload: Upload,
    @CurrentCaller() caller: Caller,
  ): Promise<DryRunDto> {
    const definition = await this.definitionIn(query, caller);
    const { period } = termsOf(query, definition);
    const { timeZone } = await readDayRule(this.database);
    await using file = await this.scratch.receive(upload.content, upload.declaredSize);
    const delivery = { fileName: upload.filename, period, reportingZone: timeZone };
    const result = await this.threads.run(dryRunTask, [file.path, definition, delivery]);
    return {
      ...result,
      products: await withLikelyMatches(this.database, this.matcher, result.products, definition.authority),
    };
  }

  private async definitionIn({ definition, feed }: DryRunQuery, caller: Caller): Promise<FeedDefinition> {
    if (definition !== undefined && feed === undefined)
      return parseDefinition(parseJsonSetting(definition, 'definition'));
    if (definition !== undefined || feed === undefined)
      throw new Problem('invalid', 'invalid', 'Give either definition or feed.');
    checkFeedAccess(caller, feed);
    return (await feedNamed(this.database, feed)).definition;
  }
}
