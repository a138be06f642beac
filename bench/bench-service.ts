import { rm } from 'node:fs/promises';
import { stringify } from 'csv-stringify/sync';
import { TestService } from '../test/support/service.ts';

/** `goldkey serve` on a new embedded database, or on the empty one in DATABASE_URL. */
export async function startBenchService(): Promise<TestService & AsyncDisposable> {
  const service = await new TestService().start({ DATABASE_URL: process.env.DATABASE_URL });
  return Object.assign(service, {
    async [Symbol.asyncDispose]() {
      await service.stop();
      await rm(service.env.GOLDKEY_DATA_DIR!, { recursive: true });
    },
  });
}

export const PRODUCT_FIELDS = ['title', 'season', 'episode', 'year'] as const;

export type ViewedProduct = Partial<Record<(typeof PRODUCT_FIELDS)[number], string>> & { views: number };

/** Registers a feed whose authority is its name, delivers one day of it, and gives the batch once it is published. */
export async function deliver(service: TestService, name: string, products: ViewedProduct[], date = '2026-01-01') {
  await service.put(`/v1/feeds/${name}`, {
    authority: name,
    product: Object.fromEntries(PRODUCT_FIELDS.map((field) => [field, field])),
    time: { column: 'date', grain: 'day' },
    measures: { views: { column: 'views' } },
  });
  const rows = products.map((product) => ({ ...product, date }));
  const file = stringify(rows, { header: true, columns: ['date', ...PRODUCT_FIELDS, 'views'] });
  return service.post(`/v1/feeds/${name}/batches?filename=day.csv&wait=true`, file);
}
