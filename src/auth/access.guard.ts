import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Config } from '../platform/config.ts';
import { Database, sql } from '../platform/database/database.ts';
import { Problem } from '../platform/problem.ts';
import type { Caller } from './caller.ts';
import { hashOfSecret } from './issue-key.ts';
import { AllowedRoles } from './route.ts';
import { SignInLimit } from './sign-in-limit.ts';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
    private readonly database: Database,
    private readonly limit: SignInLimit,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const roles = this.reflector.get(AllowedRoles, context.getHandler()) ?? [];
    if (roles === 'public') return true;
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const key = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!key) throw new Problem('unauthenticated', 'unauthenticated', 'Send a key as "Authorization: Bearer KEY".');
    const hash = hashOfSecret(key);
    const seconds = this.limit.secondsToWait(request.ip, hash);
    if (seconds > 0) {
      context.switchToHttp().getResponse<FastifyReply>().header('retry-after', seconds);
      throw new Problem('too-many', 'too-many-attempts', `Too many wrong keys. Try again in ${seconds} seconds.`);
    }
    const caller = await this.holderOf(hash);
    if (!caller) throw new Problem('unauthenticated', 'unauthenticated', 'The key is unknown, expired or revoked.');
    this.limit.succeeded(request.ip, hash);
    request.caller = caller;
    if (roles.includes(caller.role)) return true;
    throw new Problem(
      'forbidden',
      'forbidden',
      `This needs the role ${roles.join(' or ')}; the key has ${caller.role}.`,
    );
  }

  private async holderOf(hash: string): Promise<Caller | undefined> {
    // The key from the environment is never stored, so changing the setting revokes it.
    const { adminKey } = this.config;
    if (adminKey && hash === hashOfSecret(adminKey)) return { keyId: 0, name: 'admin', role: 'admin', feeds: null };
    return this.database.first<Caller>(sql`
      select id as "keyId", name, role, feeds from api_key
      where hash = ${hash} and revoked_at is null and coalesce(expires_at > now(), true)`);
  }
}
