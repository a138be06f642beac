import { rmSync } from 'node:fs';
import { mkdtemp, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Answer } from '../analytics/answer.dto.ts';
import { newSecret } from '../auth/issue-key.ts';
import type { Batch } from '../batches/batch.dto.ts';
import { Config } from '../platform/config.ts';
import type { Page } from '../platform/http/page.ts';
import { JOB_NAMES } from '../platform/jobs/job-names.ts';
import type { Product } from '../products/product.dto.ts';
import { Client } from './client.ts';
import { printTable } from './output.ts';
import { runService } from './run-service.ts';

const EXAMPLE = fileURLToPath(new URL('../../../examples/demo', import.meta.url));
const FILES = { panel: 'panel.csv', 'set-top-boxes': 'set-top-boxes.tsv', streaming: 'streaming.jsonl' };
const FEATURED_ID = 'FFN-321';

export async function runDemo({ exit = false }): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), 'goldkey-demo-'));
  process.on('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  const key = newSecret('gk');
  // Of the user's settings only the port is taken, so the example can never reach their data.
  const config = new Config({
    PORT: process.env.PORT || '0',
    GOLDKEY_DATA_DIR: dataDir,
    GOLDKEY_ADMIN_KEY: key,
    GOLDKEY_LOG_LEVEL: 'error',
  });
  await runService({ http: 'api', jobs: JOB_NAMES }, config, async ({ url }, stop) => {
    const client = new Client({ url, key });
    await loadExample(client);
    await showResult(client);
    if (exit) return stop();
    console.log(`\nConsole:       ${url}/#key=${key}\nAPI reference: ${url}/docs`);
    console.log(
      `Command line:  export GOLDKEY_URL=${url} GOLDKEY_KEY=${key}\nCtrl-C stops the demo and removes its data.`,
    );
  });
}

async function loadExample(client: Client): Promise<void> {
  await client.upload('/v1/master', join(EXAMPLE, 'data/master.csv'), { wait: true });
  for (const [feed, file] of Object.entries(FILES)) {
    await client.send(
      'PUT',
      `/v1/feeds/${feed}`,
      {},
      JSON.parse(await readFile(join(EXAMPLE, `${feed}.json`), 'utf8')),
    );
    const { rows } = await client.upload<Batch>(`/v1/feeds/${feed}/batches`, join(EXAMPLE, 'data', file), {
      wait: true,
    });
    console.log(`Loaded ${rows} rows from ${file}.`);
  }
}

async function showResult(client: Client): Promise<void> {
  const received = ({ raw }: Product) => Object.values(raw ?? {}).join(' / ');
  const sources = await client.get<Page<Product>>('/v1/products', { masterId: FEATURED_ID });
  console.log('\nThree sources name one episode in three ways:');
  printTable(
    ['source', 'as received', 'master id', 'LOC'],
    sources.items.map((row) => [row.authority, received(row), row.masterId, row.loc]),
  );

  const { items, unresolved, total } = await client.get<Answer>('/v1/analytics', { measures: 'views', by: 'series' });
  console.log('\nViews by series, from all three:');
  printTable(
    ['series', 'views'],
    [...items.map(({ title, views }) => [title, views]), ['(unresolved)', unresolved.views], ['total', total.views]],
  );

  const queue = await client.get<Page<Product>>('/v1/reviews');
  console.log('\nWaiting for a reviewer:');
  printTable(
    ['source', 'as received', 'LOC'],
    queue.items.map((row) => [row.authority, received(row), row.loc]),
  );
}
