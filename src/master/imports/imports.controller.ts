import { Controller, Get, Param, ParseIntPipe, Post, Query } from '@nestjs/common';
import { Caller, CurrentCaller } from '../../auth/caller.ts';
import { Route } from '../../auth/route.ts';
import { type Page, PageOf, PageQuery } from '../../platform/http/page.ts';
import { TakesFile, type Upload, Uploaded } from '../../platform/http/upload.ts';
import { Wait, type Waiting } from '../../platform/http/waiting.ts';
import { ImportChange, ImportChangeQuery, ImportQuery, MasterImport } from './imports.dto.ts';
import { Imports } from './imports.service.ts';

const roles = ['reviewer'] as const;

@Controller('v1/master')
export class ImportsController {
  constructor(private readonly imports: Imports) {}

  @Post()
  @TakesFile()
  @Route('Import a master file, or preview its import', { roles, returns: MasterImport })
  register(
    @Uploaded() upload: Upload,
    @Query() query: ImportQuery,
    @CurrentCaller() { name }: Caller,
    @Wait() waiting: Waiting,
  ): Promise<MasterImport> {
    return this.imports.register(upload, query, name, waiting);
  }

  @Get('imports')
  @Route('List the imports, newest first', { roles, returns: PageOf(MasterImport) })
  list(@Query() query: PageQuery): Promise<Page<MasterImport>> {
    return this.imports.list(query);
  }

  @Get('imports/:id')
  @Route('Describe an import', { roles, returns: MasterImport })
  get(@Param('id', ParseIntPipe) id: number): Promise<MasterImport> {
    return this.imports.get(id);
  }

  @Get('imports/:id/changes')
  @Route('List an import’s updates, its conflicts and its first 1,000 new products', {
    roles,
    returns: PageOf(ImportChange),
  })
  changes(@Param('id', ParseIntPipe) id: number, @Query() query: ImportChangeQuery): Promise<Page<ImportChange>> {
    return this.imports.changes(id, query);
  }

  @Post('imports/:id/apply')
  @Route('Import the kept file of a preview or of an earlier import', { roles, returns: MasterImport })
  apply(
    @Param('id', ParseIntPipe) id: number,
    @CurrentCaller() { name }: Caller,
    @Wait() waiting: Waiting,
  ): Promise<MasterImport> {
    return this.imports.apply(id, name, waiting);
  }

  @Post('imports/:id/undo')
  @Route('Undo an import', { roles, returns: MasterImport })
  undo(
    @Param('id', ParseIntPipe) id: number,
    @CurrentCaller() { name }: Caller,
    @Wait() waiting: Waiting,
  ): Promise<MasterImport> {
    return this.imports.undo(id, name, waiting);
  }
}
