import { open } from 'node:fs/promises';
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { Route } from '../../auth/route.ts';
import { download } from '../../platform/http/download.ts';
import { Scratch } from '../../platform/storage/scratch.ts';
import { Threads } from '../../platform/threads/threads.ts';
import { SourceFilterQuery } from '../../products/product.dto.ts';
import exportTask, { type ExportRequest } from './export.task.ts';

@Controller('v1')
export class ExportsController {
  constructor(
    private readonly scratch: Scratch,
    private readonly threads: Threads,
  ) {}

  @Get('master/export')
  @Route('Download the live products as a master file in CSV', { roles: ['reviewer', 'analyst'], returns: 'file' })
  master(): Promise<StreamableFile> {
    return this.send({ of: 'master' });
  }

  @Get('crosswalk')
  @Route('Download the source rows with their master ids and LOCs in CSV', { roles: ['reviewer'], returns: 'file' })
  crosswalk(@Query() filter: SourceFilterQuery): Promise<StreamableFile> {
    return this.send({ of: 'crosswalk', filter });
  }

  /** By way of a file, so that a slow client holds no connection to the database and a failure is not a short file. */
  private async send(request: ExportRequest): Promise<StreamableFile> {
    await using file = await this.scratch.file();
    await this.threads.run(exportTask, { ...request, path: file.path });
    return download((await open(file.path)).createReadStream(), `${request.of}.csv`, 'text/csv; charset=utf-8');
  }
}
