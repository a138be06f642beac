// Writes the console's types and roles from the built service's OpenAPI document, with no database or server.
// With --check it writes nothing, and fails if they are out of date.
import { readFile, writeFile } from 'node:fs/promises';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import openapiTS, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { AppModule } from '../../dist/src/app.module.js';
import { describeApi } from '../../dist/src/openapi.js';
import { PlatformModule } from '../../dist/src/platform/platform.module.js';

const TARGET = new URL('../src/api/schema.generated.ts', import.meta.url);

async function readDocument() {
  // A preview constructs no provider, so the platform's parts are never touched.
  const unused = new Proxy({}, { get: () => ({}) });
  const root = { module: AppModule, imports: [PlatformModule.of(unused)] };
  return describeApi(await NestFactory.create(root, new FastifyAdapter(), { preview: true, logger: ['error'] }));
}

function rolesByRoute({ paths }) {
  const lines = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(([, operation]) => operation['x-roles'] !== 'public')
      .map(([method, operation]) => `    "${method} ${path}": ${JSON.stringify(operation['x-roles'])},\n`),
  );
  return `export const ROUTE_ROLES = {\n${lines.join('')}} as const;\n`;
}

const filesAsBlobs = ({ format }) => (format === 'binary' ? ts.factory.createTypeReferenceNode('Blob') : undefined);

const document = await readDocument();
const types = astToString(await openapiTS(document, { transform: filesAsBlobs, silent: true }));
const text = `// Written by \`npm run api-types\`.\n${rolesByRoute(document)}${types}`;

if (!process.argv.includes('--check')) {
  await writeFile(TARGET, text);
} else if (text !== (await readFile(TARGET, 'utf8'))) {
  console.error("The console's API types are out of date. Run `npm run api-types` and commit the result.");
  process.exitCode = 1;
}
