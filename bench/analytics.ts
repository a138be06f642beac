// Builds a year of viewing through the API, then times questions, corrections and commands on it.
// Usage: node bench/analytics.ts [--facts 5000000] [--products 50000] [--folder DIR] [--console]
// A folder is kept, and a later run goes on with the warehouse in it. --console times its pages too, in Chromium.
import assert from 'node:assert/strict';
import { mkdtempDisposable, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Batch } from '../src/batches/batch.dto.ts';
import { Client } from '../src/cli/client.ts';
import { goldKeyOf } from '../src/keys/natural-key.ts';
import { Database, sql, type Sql } from '../src/platform/database/database.ts';
import { runningServerUrl } from '../src/platform/database/embedded-postgres.ts';
import { scratchFolder } from '../test/support/processes.ts';
import { TestService } from '../test/support/service.ts';
import { timeReadsDuring } from './busy-reads.ts';
import { timeCommands, timeWarmStart } from './commands.ts';
import { report, time } from './latency.ts';
import { timePages } from './pages.ts';
import { percentile, secondsOf } from './timing.ts';
import { catalogue, keyOf, masterIdOf, nameOf, VIEWING_FEED, viewingFiles } from './viewing-year.ts';

const DAYS = 365;
const DAYS_PER_FILE = 5;
const DECISIONS = 20;
const LARGEST_LOAD = 2_000_000;

const { values } = parseArgs({
  options: {
    facts: { type: 'string', default: '5000000' },
    products: { type: 'string', default: '50000' },
    folder: { type: 'string' },
    console: { type: 'boolean' },
  },
});
const [facts, products] = [Number(values.facts), Number(values.products)];
const folder = values.folder ?? scratchFolder();
const service = await new TestService().start({ DATABASE_URL: process.env.DATABASE_URL, GOLDKEY_DATA_DIR: folder });
const database = new Database(process.env.DATABASE_URL ?? (await runningServerUrl(folder))!);
const deliver = (file: Buffer, wait: string) =>
  service.post(`/v1/feeds/viewing/batches?filename=v.csv&wait=${wait}`, file);
const ask = (query: string) => service.get(`/v1/analytics?measures=views,minutes&${query}`);

async function buildWarehouse(): Promise<void> {
  await service.post('/v1/master?filename=master.csv&wait=true', catalogue(products));
  await service.put('/v1/feeds/viewing', VIEWING_FEED);
  await service.idle();
  const [files = 0] = await database.column<number>(
    sql`select count(*)::int from batch where feed_id = 1 and loaded_at is not null`,
  );
  for (let day = files * DAYS_PER_FILE; day < DAYS; day += DAYS_PER_FILE) {
    const file = viewingFiles(products, day + 1)(Math.round((facts * DAYS_PER_FILE) / DAYS), day, DAYS_PER_FILE);
    const { registeredAt, loadedAt, cleanedAt, publishedAt, rows } = await deliver(file, 'true');
    if (day + DAYS_PER_FILE < DAYS) continue;
    const between = (start: string, end: string) => `${((Date.parse(end) - Date.parse(start)) / 1000).toFixed(1)} s`;
    console.log(
      `The last file of ${rows} rows: ${between(registeredAt, loadedAt)} to load, ` +
        `${between(loadedAt, cleanedAt)} to clean, ${between(cleanedAt, publishedAt)} to publish`,
    );
  }
  await database.run(sql`vacuum analyze`);
}

/** The same question by hand, on the atomic facts. */
const byHand = (group: Sql, condition: Sql) => sql`
  select ${group}, sum(m1)::float8 as views, sum(m2) as minutes
  from rungs.facts_1 join visible_slice using (batch_id, slice_no) join product on key = product_key
  where ${condition} group by 1`;

async function compare(work: string, queryOf: (turn: number) => string, sqlOf: (turn: number) => Sql): Promise<void> {
  const viewsOf = (rows: { views: number }[]) => rows.map(({ views }) => views);
  assert.deepEqual(viewsOf((await ask(queryOf(0))).items), viewsOf(await database.rows(sqlOf(0))));
  const times = await time(100, (turn) => ask(queryOf(turn)));
  const baseline = percentile(await time(3, (turn) => database.rows(sqlOf(turn))), 0.5);
  report(
    work,
    times,
    `${(baseline / percentile(times, 0.5)).toFixed(1)} times as fast as SQL (${baseline.toFixed(0)} ms)`,
  );
}

const monthOf = (turn: number) =>
  [0, 1].map((next) => new Date(Date.UTC(2025, (turn % 12) + next)).toISOString().slice(0, 10));
const topSeries = (turn: number) => `by=series&limit=100&from=${monthOf(turn).join('&to=')}`;

async function timeQuestions(): Promise<void> {
  await compare('Top 100 series for a month', topSeries, (turn) => {
    const [from, to] = monthOf(turn);
    return sql`${byHand(sql`series_key`, sql`series_loc >= 95 and at >= ${from} and at < ${to}`)} order by 2 desc limit 100`;
  });
  await compare(
    'One product by day for a year',
    (turn) => `by=day&limit=366&filter=gold=${masterIdOf(turn)}&from=2025-01-01&to=2026-01-01`,
    (turn) => sql`${byHand(sql`at::date`, sql`gold_key = ${goldKeyOf(masterIdOf(turn))} and loc >= 95`)} order by 1`,
  );
  report('Top 100 products for a month', await time(24, (turn) => ask(topSeries(turn).replace('series', 'gold'))));
  const inOneMarket = (turn: number) => `${topSeries(turn).replace('series', 'gold')}&filter=market=US`;
  report('The same in one market', await time(24, (turn) => ask(inOneMarket(turn))));
  report('Top 100 series for a week', await time(24, () => ask('by=series&from=2025-06-02&to=2025-06-09')));
  report('Each market by day for a year', await time(24, () => ask('by=day,market&limit=10000')));
}

const newFile = viewingFiles(products, Date.now() >>> 0);
const smallFile = () => newFile(100, DAYS - 1, 1);

async function timeChanges(): Promise<void> {
  report('A 100-row file, to published', await time(20, () => deliver(smallFile(), 'true')));

  // The most viewed products, whose totals reach every day. Each is credited to another series, and then back.
  const decide = (product: number, decision: object) =>
    service.post(`/v1/products/${keyOf(product)}/decisions?wait=true`, decision);
  const confirm = (turn: number) =>
    decide(turn >> 1, { action: 'confirm', masterId: masterIdOf((turn >> 1) + (turn % 2 ? 0 : 1000)) });
  report('One decision, to corrected totals', await time(DECISIONS, confirm));
  // So that a later run on this folder has the same work to do.
  for (let turn = 0; turn < DECISIONS; turn++) await decide(turn >> 1, { action: 'undo' });
}

async function timeReadsDuringLoad(): Promise<void> {
  const rows = Math.min(LARGEST_LOAD, facts / 5);
  // From a file, since sending so large a buffer would hold up this process, and with it the first read.
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'goldkey-bench-'));
  const path = join(scratch.path, 'viewing.csv');
  await writeFile(path, newFile(rows, DAYS - 3, 3));
  const { id } = await timeReadsDuring(service, `a load of ${rows} rows, to published`, () =>
    new Client(service).upload<Batch>('/v1/feeds/viewing/batches', path, { wait: true }),
  );
  await service.post(`/v1/batches/${id}/withdraw?wait=true`);
}

/** A source of its own, so that its rows are new on every run. Its measure keeps it out of the other questions. */
async function timeReadsDuringCleanup(): Promise<void> {
  const name = `guide-${Date.now()}`;
  await service.put(`/v1/feeds/${name}`, {
    authority: name,
    product: VIEWING_FEED.product,
    time: { column: 'date', grain: 'day' },
    measures: { listings: { column: 'listings' } },
  });
  const rows = Array.from({ length: 2 * products }, (_, product) => `2025-01-01,${nameOf(product).join()},1`);
  const file = ['date,title,season,episode,listings', ...rows].join('\n');
  const { id } = await timeReadsDuring(service, `a cleanup of ${rows.length} new rows`, () =>
    service.post(`/v1/feeds/${name}/batches?filename=guide.csv&wait=true`, file),
  );
  await service.post(`/v1/batches/${id}/withdraw?wait=true`);
}

try {
  const building = await secondsOf(buildWarehouse);
  console.log(`${facts} facts about ${products} products, ready in ${building.toFixed(0)} s`);
  await timeQuestions();
  await timeChanges();
  await timeCommands(service, smallFile);
  if (values.console) await timePages(service);
  await timeReadsDuringLoad();
  await timeReadsDuringCleanup();
  await timeWarmStart(service);
} finally {
  await database.close();
  await service.stop();
  if (!values.folder) await rm(folder, { recursive: true });
}
