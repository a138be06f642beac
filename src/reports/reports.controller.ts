import { Body, Controller, Delete, Get, Param, Post, Put, Query, type StreamableFile } from '@nestjs/common';
import { Caller, CurrentCaller } from '../auth/caller.ts';
import { Route } from '../auth/route.ts';
import { sql } from '../platform/database/database.ts';
import { download } from '../platform/http/download.ts';
import { type Page, PageOf, PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { Wait, type Waiting } from '../platform/http/waiting.ts';
import { PARQUET_TYPE } from '../platform/parquet.ts';
import { NewReport, NewRun, Report, ReportRun } from './reports.dto.ts';
import { SavedReports } from './saved-reports.ts';

const READERS = ['reviewer', 'analyst'] as const;

@Controller('v1/reports')
export class ReportsController {
  constructor(private readonly reports: SavedReports) {}

  @Get()
  @Route('List the saved reports', { roles: READERS, returns: PageOf(Report) })
  async list(@Query() { limit, cursor }: PageQuery): Promise<Page<Report>> {
    const [after = ''] = positionIn<[string]>(cursor);
    const reports = await this.reports.find(sql`where name > ${after} order by name limit ${limit + 1}`);
    return toPage(reports, limit, ({ name }) => [name]);
  }

  @Get(':name')
  @Route('Describe a saved report', { roles: READERS, returns: Report })
  get(@Param('name') name: string): Promise<Report> {
    return this.reports.get(name);
  }

  @Put(':name')
  @Route('Save or change a report', { roles: [], returns: Report })
  save(@Param('name') name: string, @Body() report: NewReport, @CurrentCaller() caller: Caller): Promise<Report> {
    return this.reports.save(name, report, caller.name);
  }

  @Delete(':name')
  @Route('Remove a saved report, with its schedules and files', { roles: [], returns: Report })
  remove(@Param('name') name: string): Promise<Report> {
    return this.reports.remove(name);
  }

  @Post(':name/runs')
  @Route('Run a saved report now', { roles: [], returns: ReportRun, status: 201 })
  run(
    @Param('name') name: string,
    @Body() { asOf }: NewRun,
    @CurrentCaller() caller: Caller,
    @Wait() waiting: Waiting,
  ): Promise<ReportRun> {
    return this.reports.start(name, asOf, caller.name, waiting);
  }

  @Get(':name/runs')
  @Route('List a saved report’s runs, newest first', { roles: READERS, returns: PageOf(ReportRun) })
  async runs(@Param('name') name: string, @Query() { limit, cursor }: PageQuery): Promise<Page<ReportRun>> {
    await this.reports.get(name);
    const [before] = positionIn<[number]>(cursor);
    const runs = await this.reports.runsOf(
      name,
      sql`and id < coalesce(${before}, id + 1) order by id desc limit ${limit + 1}`,
    );
    return toPage(runs, limit, ({ id }) => [id]);
  }

  @Get(':name/runs/:run')
  @Route('Describe a run, by its number or as `latest`', { roles: READERS, returns: ReportRun })
  getRun(@Param('name') name: string, @Param('run') run: string): Promise<ReportRun> {
    return this.reports.getRun(name, run);
  }

  @Get(':name/runs/:run/file')
  @Route('Download the file of a run, by its number or as `latest`', { roles: READERS, returns: 'file' })
  async file(@Param('name') name: string, @Param('run') run: string): Promise<StreamableFile> {
    const { filename, content } = await this.reports.fileOf(name, run);
    return download(content, filename, filename.endsWith('.csv') ? 'text/csv; charset=utf-8' : PARQUET_TYPE);
  }
}
