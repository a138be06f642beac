import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Integer, OneOf, Text } from '../platform/http/fields.ts';
import { Problem } from '../platform/problem.ts';
import { type Role, ROLES } from './roles.ts';

/** Whose key a request carries. */
export class Caller {
  @Integer('The number of the key; 0 for the one in GOLDKEY_ADMIN_KEY.')
  keyId!: number;

  @Text('The name of the key, which history records.')
  name!: string;

  @OneOf('What the key may do.', ROLES)
  role!: Role;

  @Text('The only feeds that a loader’s key may use.', { list: true, nullable: true })
  feeds!: string[] | null;
}

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller;
  }
}

export const CurrentCaller = createParamDecorator(
  (_, context) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);

export const isReviewer = ({ role }: Caller): boolean => role === 'admin' || role === 'reviewer';

export function checkFeedAccess({ feeds }: Caller, feed: string): void {
  if (feeds === null || feeds.includes(feed)) return;
  throw new Problem('forbidden', 'forbidden', `This key is limited to the feeds ${feeds.join(', ')}.`);
}
