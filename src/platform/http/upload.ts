import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiQuery } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../problem.ts';

const LONGEST_FILENAME = 500;

/** A file on its way in, as the raw body or as the one file of a multipart form. Pass it to `Scratch.receive`. */
export interface Upload {
  filename: string | undefined;
  content: AsyncIterable<Uint8Array>;
  declaredSize: number;
}

/** Leaves the route's body unread, whatever its content type, for an `@Uploaded()` parameter. */
export const TakesFile = () =>
  applyDecorators(
    RouteConfig({ body: 'file' }),
    ApiConsumes('application/octet-stream'),
    ApiBody({
      description: 'The file, or a multipart form that holds it.',
      schema: { type: 'string', format: 'binary' },
    }),
    ApiQuery({ name: 'filename', required: false, type: String, description: 'The name of the file.' }),
  );

export const Uploaded = createParamDecorator(async (_, context): Promise<Upload> => {
  const request = context.switchToHttp().getRequest<FastifyRequest<{ Querystring: { filename?: unknown } }>>();
  const declaredSize = Number(request.headers['content-length'] ?? 0);
  if (!request.isMultipart()) {
    // A refusal must not destroy the request, or its answer could not be sent.
    const content = request.raw.iterator({ destroyOnReturn: false });
    return { filename: checkedName(request.query.filename), content, declaredSize };
  }
  const files = request.files();
  const { value: part } = await files.next().catch(refuseForm);
  if (!part) refuseForm();
  async function* content() {
    try {
      yield* part.file;
      if (!(await files.next()).done) refuseForm();
    } catch {
      refuseForm();
    }
  }
  return { filename: checkedName(request.query.filename ?? part.filename), content: content(), declaredSize };
});

function refuseForm(): never {
  throw new Problem('invalid', 'bad-form', 'A multipart form must be complete and hold exactly one file.');
}

function checkedName(name: unknown): string | undefined {
  if (name === undefined || name === '') return undefined;
  if (typeof name === 'string' && name.length <= LONGEST_FILENAME && !name.includes('\0')) return name;
  throw new Problem('invalid', 'invalid', `filename must be one text of at most ${LONGEST_FILENAME} characters.`);
}
