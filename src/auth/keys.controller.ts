import { Body, Controller, Delete, Get, Param, ParseIntPipe, Post, Query } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { IsNull, MoreThan, Repository } from 'typeorm';
import { Database } from '../platform/database/database.ts';
import { type Page, PageOf, PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { notFound } from '../platform/problem.ts';
import { ApiKey } from './api-key.entity.ts';
import { Caller, CurrentCaller } from './caller.ts';
import { issueKey } from './issue-key.ts';
import { IssuedKey, NewKey } from './keys.dto.ts';
import { ROLES } from './roles.ts';
import { Route } from './route.ts';

@Controller('v1')
export class KeysController {
  constructor(
    private readonly database: Database,
    @InjectRepository(ApiKey) private readonly keys: Repository<ApiKey>,
  ) {}

  @Get('me')
  @Route('Describe the key in use', { roles: ROLES, returns: Caller })
  me(@CurrentCaller() caller: Caller): Caller {
    return caller;
  }

  @Post('keys')
  @Route('Make a key', { roles: [], returns: IssuedKey, status: 201 })
  create(@Body() key: NewKey): Promise<IssuedKey> {
    return issueKey(this.database, key);
  }

  @Get('keys')
  @Route('List the keys', { roles: [], returns: PageOf(ApiKey) })
  async list(@Query() { limit, cursor }: PageQuery): Promise<Page<ApiKey>> {
    const [after = 0] = positionIn<[number]>(cursor);
    const keys = await this.keys.find({ where: { id: MoreThan(after) }, order: { id: 'ASC' }, take: limit + 1 });
    return toPage(keys, limit, ({ id }) => [id]);
  }

  @Delete('keys/:id')
  @Route('Revoke a key', { roles: [], returns: ApiKey })
  async revoke(@Param('id', ParseIntPipe) id: number): Promise<ApiKey> {
    await this.keys.update({ id, revokedAt: IsNull() }, { revokedAt: () => 'now()' });
    const key = await this.keys.findOneBy({ id });
    if (!key) throw notFound(`key ${id}`);
    return key;
  }
}
