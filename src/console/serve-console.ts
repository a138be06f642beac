import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

const BUILT_FILES = fileURLToPath(new URL('../../web', import.meta.url));

/** Serves the console at `/`. Its pages are in the address's fragment, so every other path stays the API's. */
export async function serveConsole(app: NestFastifyApplication): Promise<void> {
  await app.register(fastifyStatic, {
    root: BUILT_FILES,
    wildcard: false,
    decorateReply: false,
    setHeaders(reply, path) {
      const isNamedByContent = basename(dirname(path)) === 'assets';
      reply.header('cache-control', isNamedByContent ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
