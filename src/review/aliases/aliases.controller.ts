import { Body, Controller, Delete, Get, Param, ParseIntPipe, Post, Query } from '@nestjs/common';
import { Caller, CurrentCaller } from '../../auth/caller.ts';
import { Route } from '../../auth/route.ts';
import { type Page, PageOf } from '../../platform/http/page.ts';
import { Wait, type Waiting } from '../../platform/http/waiting.ts';
import { AliasQuery, NewAlias, SeriesAlias } from './aliases.dto.ts';
import { Aliases } from './aliases.service.ts';

@Controller('v1/aliases')
export class AliasesController {
  constructor(private readonly aliases: Aliases) {}

  @Post()
  @Route('Say which series a source’s title means', { roles: ['reviewer'], returns: SeriesAlias, status: 201 })
  add(@Body() alias: NewAlias, @CurrentCaller() caller: Caller, @Wait() waiting: Waiting): Promise<SeriesAlias> {
    return this.aliases.add(caller, alias, waiting);
  }

  @Get()
  @Route('List series aliases, newest first', { roles: ['reviewer'], returns: PageOf(SeriesAlias) })
  list(@Query() query: AliasQuery): Promise<Page<SeriesAlias>> {
    return this.aliases.list(query);
  }

  @Delete(':id')
  @Route('Revoke a series alias', { roles: ['reviewer'], returns: SeriesAlias })
  revoke(
    @Param('id', ParseIntPipe) id: number,
    @CurrentCaller() caller: Caller,
    @Wait() waiting: Waiting,
  ): Promise<SeriesAlias> {
    return this.aliases.revoke(caller, id, waiting);
  }
}
