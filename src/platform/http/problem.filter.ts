import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { log } from '../log.ts';
import { isBadValue, isOutage, isOutOfSpace } from '../outage.ts';
import { messageOf, Problem } from '../problem.ts';
import { Integer, Text } from './fields.ts';

/** RFC 9457. Some problems have further members, such as `batch`. */
export class ProblemDocument {
  @Text('The meaning of the status.')
  title!: string;

  @Integer('The HTTP status.')
  status!: number;

  @Text('What went wrong, for programs. Codes never change.')
  code!: string;

  @Text('What went wrong and what to do, for people.')
  detail!: string;

  @Text('Finds the request in the log.')
  requestId!: string;
}

type Description = Pick<Problem, 'status' | 'code' | 'message'> & Partial<Pick<Problem, 'details'>>;

function describe(error: unknown): Description | undefined {
  if (error instanceof Problem) return error;
  const { statusCode, driverError } = error as { statusCode?: number; driverError?: unknown };
  const status = error instanceof HttpException ? error.getStatus() : statusCode;
  if (status && status < 500) {
    const name = status === 400 ? 'invalid' : (STATUS_CODES[status] ?? 'refused');
    return { status, code: name.toLowerCase().replaceAll(' ', '-'), message: messageOf(error) };
  }
  if (isOutOfSpace(error)) return new Problem('no-space', 'no-space', 'The storage is full. Nothing was accepted.');
  if (isOutage(error)) {
    return new Problem(
      'unavailable',
      'unavailable',
      'The database or the storage is not available. Try again shortly.',
    );
  }
  if (isBadValue(driverError ?? error)) {
    return new Problem('invalid', 'invalid', `A value in the request cannot be used: ${messageOf(error)}.`);
  }
  return undefined;
}

/** Gives every error the one shape, and keeps the insides of a fault in the log. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (reply.raw.destroyed) return;
    const fault: Description = { status: 500, code: 'internal', message: 'Goldkey failed; its log has the cause.' };
    const { status, code, message, details } = describe(error) ?? fault;
    if (status >= 500) log.error({ err: error, requestId: request.id }, 'A request failed');
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    reply
      .status(status)
      .removeHeader('content-disposition')
      .type('application/problem+json')
      .send({ ...details, title: STATUS_CODES[status], status, code, detail: message, requestId: request.id });
  }
}
