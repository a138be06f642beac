import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import manifest from '../package.json' with { type: 'json' };

export function describeApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Goldkey')
    .setDescription(manifest.description)
    .setVersion(manifest.version)
    .addBearerAuth({ type: 'http', bearerFormat: 'API key' })
    .build();
  return SwaggerModule.createDocument(app, base);
}

/** Serves the OpenAPI document at /openapi.json and a page to browse it at /docs. It is built on first use. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describeApi(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Goldkey API',
    // The page would otherwise send the document's address to an outside validator.
    swaggerOptions: { validatorUrl: null },
  });
}
