import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

/** The address that the client reached Goldkey at. It only shapes the answer to that client, so it needs no trust. */
export const Origin = createParamDecorator((_, context): string => {
  const { headers, protocol, host } = context.switchToHttp().getRequest<FastifyRequest>();
  const forwarded = (name: string) => headers[name]?.toString().split(',')[0]?.trim();
  return `${forwarded('x-forwarded-proto') ?? protocol}://${forwarded('x-forwarded-host') ?? host}`;
});

export const serviceAddress = (origin: string, token: string): string => `${origin}/reconcile/${token}`;
