import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { InjectRepository } from '@nestjs/typeorm';
import type { FastifyRequest } from 'fastify';
import { lastValueFrom, type Observable, of } from 'rxjs';
import { Repository } from 'typeorm';
import { log } from '../platform/log.ts';
import { Problem } from '../platform/problem.ts';
import { AuditEntry } from './audit-entry.entity.ts';
import { AllowedRoles } from './route.ts';

/**
 * Logs every call of a route that only admins may use, reads aside. The entry is written first, so that no action goes
 * unrecorded. Deliveries, decisions and master changes are recorded with the data that they change.
 */
@Injectable()
export class AuditInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    @InjectRepository(AuditEntry) private readonly entries: Repository<AuditEntry>,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const {
      caller,
      method,
      routeOptions,
      params,
      query,
      body,
      id: requestId,
    } = context.switchToHttp().getRequest<FastifyRequest>();
    const isAdminOnly = this.reflector.get(AllowedRoles, context.getHandler()).length === 1;
    if (!caller || !isAdminOnly || method === 'GET' || method === 'HEAD') return next.handle();

    const action = `${method} ${routeOptions.url}`;
    const { id } = await this.entries.save({
      actor: caller.name,
      role: caller.role,
      action,
      details: { params, query, body },
      requestId,
    });
    let outcome = 'done';
    try {
      return of(await lastValueFrom(next.handle()));
    } catch (error) {
      outcome = error instanceof Problem ? error.code : 'failed';
      throw error;
    } finally {
      await this.entries
        .update({ id }, { outcome })
        .catch((err: unknown) => log.warn({ err, requestId }, 'An outcome was not logged'));
    }
  }
}
