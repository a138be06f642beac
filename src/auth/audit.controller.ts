import { Controller, Get, Query } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, Repository } from 'typeorm';
import { type Page, PageOf, PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { AuditEntry } from './audit-entry.entity.ts';
import { Route } from './route.ts';

@Controller('v1/audit')
export class AuditController {
  constructor(@InjectRepository(AuditEntry) private readonly entries: Repository<AuditEntry>) {}

  @Get()
  @Route('List admin actions, newest first', { roles: [], returns: PageOf(AuditEntry) })
  async list(@Query() { limit, cursor }: PageQuery): Promise<Page<AuditEntry>> {
    const [before] = positionIn<[string]>(cursor);
    const where = before ? { id: LessThan(before) } : {};
    return toPage(await this.entries.find({ where, order: { id: 'DESC' }, take: limit + 1 }), limit, ({ id }) => [id]);
  }
}
