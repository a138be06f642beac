import { randomUUID } from 'node:crypto';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { log } from '../log.ts';
import { messageOf, Problem } from '../problem.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What the route's body is; JSON unless set. */
    body?: 'file' | 'form';
  }
}

const MAX_JSON_BYTES = 8 * 2 ** 20;
const SILENT_CONNECTION_MS = 60 * 60_000;

/** With `onlyRoutes`, every other route is not found. */
export async function createHttpAdapter(onlyRoutes?: RegExp): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    genReqId: () => randomUUID(),
    bodyLimit: MAX_JSON_BYTES,
    connectionTimeout: SILENT_CONNECTION_MS,
    routerOptions: { maxParamLength: 2000 },
    multipart: false,
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  // TLS is the proxy's business: on plain HTTP an upgrade would break the console.
  await fastify.register(helmet, { contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } });
  // Scratch enforces the size limit. The plugin's own would cut the file short without a word.
  await fastify.register(multipart, { limits: { fileSize: Number.MAX_SAFE_INTEGER } });
  if (onlyRoutes) {
    fastify.addHook('onRequest', async ({ routeOptions }, reply) => {
      if (!onlyRoutes.test(routeOptions.url ?? '')) await reply.status(404).send();
    });
  }
  readBodiesByRoute(fastify);
  logRequests(fastify);
  return adapter;
}

/** The route decides how its body is read, since clients such as curl label any body as a form. */
function readBodiesByRoute(fastify: FastifyInstance): void {
  const types = {
    file: 'application/octet-stream',
    form: 'application/x-www-form-urlencoded',
    json: 'application/json',
  };
  fastify.addHook('onRequest', async ({ headers, routeOptions }) => {
    const { body = 'json' } = routeOptions.config;
    const isFileInForm = body === 'file' && /^multipart\/form-data.*boundary=/i.test(headers['content-type'] ?? '');
    if (!isFileInForm) headers['content-type'] = types[body];
  });
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeContentTypeParser(types.json);
  fastify.addContentTypeParser<string>(types.json, { parseAs: 'string' }, (request, text, done) =>
    text === '' ? done(null, {}) : void parseJson(request, text, (error, json) => done(error && notJson(text), json)),
  );
  fastify.addContentTypeParser<string>(types.form, { parseAs: 'string' }, (_, text, done) =>
    done(null, Object.fromEntries(new URLSearchParams(text))),
  );
  fastify.addContentTypeParser(types.file, (_request, _content, done) => done(null));
}

/** Fastify's own message blames the content type, and does not say where the fault is. */
function notJson(text: string): Problem {
  let cause = 'it sets __proto__ or constructor.prototype';
  try {
    JSON.parse(text);
  } catch (error) {
    cause = messageOf(error);
  }
  return new Problem('invalid', 'invalid', `The body cannot be read as JSON: ${cause}.`);
}

function logRequests(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', async (request, reply) => void reply.header('x-request-id', request.id));
  fastify.addHook('onResponse', async ({ id, method, routeOptions }, { statusCode: status, elapsedTime }) => {
    const level = method === 'GET' && status < 400 ? 'debug' : 'info';
    // The route's pattern stands for the address, which may hold a token.
    log[level]({ requestId: id, method, route: routeOptions.url, status, ms: Math.round(elapsedTime) }, 'Request');
  });
}
