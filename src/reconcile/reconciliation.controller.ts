import { applyDecorators, Body, Controller, Get, Options, Param, Post, Query, Res, UseGuards } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiBody,
  ApiConsumes,
  ApiExcludeEndpoint,
  ApiExtraModels,
  ApiOkResponse,
  ApiParam,
  ApiQuery,
  getSchemaPath,
} from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Route } from '../auth/route.ts';
import { describeGold } from '../master/gold-products.ts';
import { Database } from '../platform/database/database.ts';
import { ENTITY_PROPERTIES, QUERY_PROPERTIES, suggestAmong, TYPES } from './entities.ts';
import { LONGEST_SEARCH } from './lookup.dto.ts';
import { PREVIEW_POLICY, previewPage } from './preview.ts';
import {
  EntitySuggestions,
  NameSuggestions,
  ProposedProperties,
  ReconcileExtension,
  ReconcileManifest,
  ReconcileResult,
} from './reconciliation.dto.ts';
import { Reconciliation } from './reconciliation.service.ts';
import { Origin, serviceAddress } from './service-address.ts';
import { ReconcileToken } from './token.entity.ts';
import { CurrentToken, TokenGuard } from './token.guard.ts';

/** Not a DTO, since clients add parameters of their own. */
type Parameters = Record<string, unknown>;

const BY_TOKEN = { roles: 'public' } as const;

const ANSWERS = [
  { type: 'object', additionalProperties: { $ref: getSchemaPath(ReconcileResult) } },
  { $ref: getSchemaPath(ReconcileExtension) },
];

const Takes = (...names: string[]) =>
  applyDecorators(...names.map((name) => ApiQuery({ name, type: String, required: false })));

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
const prefixIn = ({ prefix }: Parameters) => textOf(prefix).slice(0, LONGEST_SEARCH);
const skippedIn = ({ cursor }: Parameters) => Math.max(0, Math.trunc(Number(cursor)) || 0);

/** The Reconciliation Service API 0.2, whose specification describes the parameters and the answers. */
@Controller('reconcile/:token')
@ApiParam({ name: 'token', type: String, description: 'From `POST /v1/reconcile-tokens`.' })
@ApiExtraModels(ReconcileManifest, ReconcileResult, ReconcileExtension)
@UseGuards(TokenGuard)
export class ReconciliationController {
  constructor(
    private readonly database: Database,
    private readonly reconciliation: Reconciliation,
  ) {}

  @Get()
  @Takes('queries', 'extend')
  @ApiOkResponse({ schema: { anyOf: [{ $ref: getSchemaPath(ReconcileManifest) }, ...ANSWERS] } })
  @Route('Reconciliation Service API: the manifest, or the answer to `queries` or `extend`', BY_TOKEN)
  get(
    @Query() { queries, extend }: Parameters,
    @Param('token') secret: string,
    @CurrentToken() { authority }: ReconcileToken,
    @Origin() origin: string,
  ) {
    if (queries !== undefined) return this.reconciliation.reconcile(queries, authority);
    if (extend !== undefined) return this.reconciliation.extend(extend);
    return this.reconciliation.manifest(origin, serviceAddress(origin, secret));
  }

  @Post()
  @RouteConfig({ body: 'form' })
  @ApiConsumes('application/x-www-form-urlencoded')
  @ApiBody({ schema: { type: 'object', properties: { queries: { type: 'string' }, extend: { type: 'string' } } } })
  @ApiOkResponse({ schema: { anyOf: ANSWERS } })
  @Route('Reconciliation Service API: the answer to a form with `queries` or `extend`', BY_TOKEN)
  post(@Body() form: Parameters | undefined, @CurrentToken() { authority }: ReconcileToken) {
    if (form?.extend !== undefined) return this.reconciliation.extend(form.extend);
    return this.reconciliation.reconcile(form?.queries, authority);
  }

  @Get('suggest/entity')
  @Takes('prefix', 'cursor')
  @Route('Reconciliation Service API: products for a `prefix`', { ...BY_TOKEN, returns: EntitySuggestions })
  suggestEntities(@Query() query: Parameters) {
    return this.reconciliation.suggestEntities(prefixIn(query), skippedIn(query));
  }

  @Get('suggest/type')
  @Takes('prefix', 'cursor')
  @Route('Reconciliation Service API: kinds for a `prefix`', { ...BY_TOKEN, returns: NameSuggestions })
  suggestTypes(@Query() query: Parameters): NameSuggestions {
    return { result: suggestAmong(TYPES, prefixIn(query)).slice(skippedIn(query)) };
  }

  @Get('suggest/property')
  @Takes('prefix', 'cursor')
  @Route('Reconciliation Service API: fields for a `prefix`', { ...BY_TOKEN, returns: NameSuggestions })
  suggestProperties(@Query() query: Parameters): NameSuggestions {
    return { result: suggestAmong(QUERY_PROPERTIES, prefixIn(query)).slice(skippedIn(query)) };
  }

  @Get('properties')
  @Takes('type')
  @Route('Reconciliation Service API: the columns that can be added', { ...BY_TOKEN, returns: ProposedProperties })
  proposeProperties(@Query() { type }: Parameters): ProposedProperties {
    return { type: textOf(type), properties: ENTITY_PROPERTIES };
  }

  @Get('preview')
  @Takes('id')
  @ApiOkResponse({ content: { 'text/html': { schema: { type: 'string' } } } })
  @Route('Reconciliation Service API: a page about the product of an `id`', BY_TOKEN)
  async preview(@Query() { id }: Parameters, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const page = previewPage(await describeGold(this.database, textOf(id), false));
    reply.raw.removeHeader('x-frame-options');
    reply.header('content-security-policy', PREVIEW_POLICY).type('text/html; charset=utf-8');
    return page;
  }

  /** The guard has set the headers that a browser asks for. */
  @Options(['', '*'])
  @ApiExcludeEndpoint()
  @Route('A preflight', { ...BY_TOKEN, status: 204 })
  preflight(): void {}
}
