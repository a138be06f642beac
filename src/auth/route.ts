import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth, ApiExtension, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { ProblemDocument } from '../platform/http/problem.filter.ts';
import { type Role, ROLES } from './roles.ts';

export const AllowedRoles = Reflector.createDecorator<readonly Role[] | 'public'>();

interface RouteOptions {
  /** Who may call it besides admins. */
  roles: readonly Role[] | 'public';
  /** The class of its JSON answer, or `file`. */
  returns?: Type | 'file';
  /** The status of success; 200 unless set. */
  status?: number;
}

/** Every route states who may call it and what it answers. A route without this is closed to all. */
export function Route(summary: string, { roles, returns, status = 200 }: RouteOptions): MethodDecorator {
  const allowed = roles === 'public' ? roles : ROLES.filter((role) => role === 'admin' || roles.includes(role));
  const file = { content: { '*/*': { schema: { type: 'string', format: 'binary' } } } };
  return applyDecorators(
    AllowedRoles(allowed),
    HttpCode(status),
    ApiOperation({ summary, description: allowed === 'public' ? 'Needs no key.' : `Roles: ${allowed.join(', ')}.` }),
    ApiExtension('x-roles', allowed),
    ApiResponse({ status, description: 'Done.', ...(returns === 'file' ? file : { type: returns }) }),
    ApiResponse({ status: 'default', description: 'A problem.', type: ProblemDocument }),
    ...(allowed === 'public' ? [] : [ApiBearerAuth()]),
  );
}
