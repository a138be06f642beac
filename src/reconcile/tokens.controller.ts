import { Body, Controller, Delete, Get, Param, ParseIntPipe, Post, Query } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { IsNull, MoreThan, Repository } from 'typeorm';
import { hashOfSecret, newSecret } from '../auth/issue-key.ts';
import { Route } from '../auth/route.ts';
import { type Page, PageOf, PageQuery, positionIn, toPage } from '../platform/http/page.ts';
import { notFound } from '../platform/problem.ts';
import { Origin, serviceAddress } from './service-address.ts';
import { IssuedReconcileToken, NewReconcileToken, ReconcileToken } from './token.entity.ts';

@Controller('v1/reconcile-tokens')
export class TokensController {
  constructor(@InjectRepository(ReconcileToken) private readonly tokens: Repository<ReconcileToken>) {}

  @Post()
  @Route('Make an address for OpenRefine', { roles: [], returns: IssuedReconcileToken, status: 201 })
  async create(
    @Body() { name, authority }: NewReconcileToken,
    @Origin() origin: string,
  ): Promise<IssuedReconcileToken> {
    const secret = newSecret('gkr');
    const { id } = await this.tokens.save({ name, authority, hash: hashOfSecret(secret) });
    return Object.assign(await this.find(id), { url: serviceAddress(origin, secret) });
  }

  @Get()
  @Route('List the tokens for OpenRefine', { roles: [], returns: PageOf(ReconcileToken) })
  async list(@Query() { limit, cursor }: PageQuery): Promise<Page<ReconcileToken>> {
    const [after = 0] = positionIn<[number]>(cursor);
    const tokens = await this.tokens.find({ where: { id: MoreThan(after) }, order: { id: 'ASC' }, take: limit + 1 });
    return toPage(tokens, limit, ({ id }) => [id]);
  }

  @Delete(':id')
  @Route('Revoke a token for OpenRefine', { roles: [], returns: ReconcileToken })
  async revoke(@Param('id', ParseIntPipe) id: number): Promise<ReconcileToken> {
    await this.tokens.update({ id, revokedAt: IsNull() }, { revokedAt: () => 'now()' });
    return this.find(id);
  }

  private async find(id: number): Promise<ReconcileToken> {
    const token = await this.tokens.findOneBy({ id });
    if (!token) throw notFound(`token ${id}`);
    return token;
  }
}
