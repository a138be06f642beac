import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { IsNull, Repository } from 'typeorm';
import { hashOfSecret } from '../auth/issue-key.ts';
import { Problem } from '../platform/problem.ts';
import { ReconcileToken } from './token.entity.ts';

type TokenRequest = FastifyRequest<{ Params: { token: string } }> & { reconcileToken?: ReconcileToken };

/** Admits the token in the address, from a page of any origin. No other route allows that. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(@InjectRepository(ReconcileToken) private readonly tokens: Repository<ReconcileToken>) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<TokenRequest>();
    context.switchToHttp().getResponse<FastifyReply>().headers({
      'access-control-allow-origin': '*',
      'access-control-allow-headers': '*',
      'cross-origin-resource-policy': 'cross-origin',
      'cache-control': 'no-store',
    });
    const token = await this.tokens.findOneBy({ hash: hashOfSecret(request.params.token), revokedAt: IsNull() });
    if (!token) throw new Problem('unauthenticated', 'unauthenticated', 'The token is unknown or revoked.');
    request.reconcileToken = token;
    return true;
  }
}

export const CurrentToken = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<TokenRequest>().reconcileToken,
);
