import { createParamDecorator, HttpStatus } from '@nestjs/common';
import { ApiQuery, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../problem.ts';

/** How long the caller of a write wants to wait for the background work that it starts. */
export interface Waiting {
  until: 'accepted' | 'loaded' | 'done';
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
}

const STAGES = new Map<unknown, Waiting['until']>([
  [undefined, 'accepted'],
  ['false', 'accepted'],
  ['loaded', 'loaded'],
  ['true', 'done'],
]);

const WaitParameter = createParamDecorator((_, context): Waiting => {
  const until = STAGES.get(
    context.switchToHttp().getRequest<FastifyRequest<{ Querystring: { wait?: string } }>>().query.wait,
  );
  if (!until) throw new Problem('invalid', 'invalid', 'wait must be true, false or loaded.');
  const reply = context.switchToHttp().getResponse<FastifyReply>();
  if (until === 'accepted') reply.status(HttpStatus.ACCEPTED);
  const gone = new AbortController();
  reply.raw.once('close', () => gone.abort());
  return { until, signal: gone.signal };
});

/** Reads `?wait=`, and makes the answer a 202 when the caller does not wait. */
export function Wait(): ParameterDecorator {
  return (target, method, index) => {
    const descriptor = Object.getOwnPropertyDescriptor(target, method!)!;
    const description = '`true` answers once the totals show the change; `loaded`, once a batch is committed.';
    ApiQuery({ name: 'wait', required: false, enum: ['true', 'false', 'loaded'], description })(
      target,
      method!,
      descriptor,
    );
    ApiResponse({ status: HttpStatus.ACCEPTED, description: 'Accepted; the same body, with the work still to come.' })(
      target,
      method!,
      descriptor,
    );
    WaitParameter()(target, method, index);
  };
}
