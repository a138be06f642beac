// Times the SQL views and saved reports against bare SQL on the same table, and coverage with 10,000 batches.
// Usage: node bench/reports.ts [ROWS]
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { runningServerUrl } from '../src/platform/database/embedded-postgres.ts';
import { startBenchService } from './bench-service.ts';

const rows = Number(process.argv[2] ?? 1_000_000);

await using service = await startBenchService();
await using connections = new AsyncDisposableStack();
const dataDir = service.env.GOLDKEY_DATA_DIR!;

async function connect(url: string): Promise<pg.Client> {
  const client = connections.adopt(new pg.Client(url), (opened) => opened.end());
  await client.connect();
  return client;
}

async function bestOfThree(work: () => Promise<unknown>): Promise<number> {
  const times = await Array.fromAsync({ length: 3 }, async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

async function show(what: string, work: () => Promise<unknown>, baseline?: number): Promise<number> {
  const time = await bestOfThree(work);
  console.log(
    `${what.padEnd(46)}${time.toFixed(0).padStart(7)} ms${baseline ? `  ${(time / baseline).toFixed(1)}×` : ''}`,
  );
  return time;
}

await service.put('/v1/feeds/viewing', {
  authority: 'BENCH',
  product: { title: 'title' },
  time: { column: 'at', grain: 'event' },
  measures: { minutes: { column: 'minutes' } },
  attributes: { market: { column: 'market' } },
});
const lines = Array.from({ length: rows }, (_, row) => {
  const at = new Date(Date.UTC(2026, 0, 1) + Math.floor((row / rows) * 30 * 86_400) * 1000).toISOString();
  return `${at},Show ${(row * 7919) % 2000},M${row % 7},${(row % 9000) / 100}`;
});
await service.post('/v1/feeds/viewing/batches?wait=true', `at,title,market,minutes\n${lines.join('\n')}`);
const login = await connect((await service.get('/v1/bi-login')).url);
const owner = await connect(process.env.DATABASE_URL ?? (await runningServerUrl(dataDir))!);
await owner.query('vacuum analyze');

const bare = await show('sum by market, bare facts table', () =>
  owner.query('select a1, sum(m1) from rungs.facts_1 group by 1'),
);
for (const view of ['facts.viewing', 'star.totals']) {
  await show(`sum by market, ${view}`, () => login.query(`select market, sum(minutes) from ${view} group by 1`), bare);
}
const byTitleAndDay = `select title, sum(minutes) from totals join products on key = product_key where day = '2026-01-09' group by 1`;
await show('one day by title, star.totals', () => login.query(byTitleAndDay), bare);

const query = 'select at, product_key, market, minutes from facts.viewing';
const copy = await show('every fact, COPY to a CSV file', () =>
  pipeline(login.query(copyTo(`copy (${query}) to stdout csv`)), createWriteStream(join(dataDir, 'copy.csv'))),
);
for (const format of ['csv', 'parquet']) {
  await service.put('/v1/reports/all', { query, format, keep: 1 });
  await show(`every fact, saved report as ${format}`, () => service.post('/v1/reports/all/runs?wait=true'), copy);
}

// Only the batches' slices matter here, so they are written directly: 1,000 days of each of ten feeds.
for (let feed = 1; feed <= 10; feed++) {
  await service.put(`/v1/feeds/daily-${feed}`, {
    authority: `DAILY-${feed}`,
    time: { column: 'date', grain: 'day' },
    measures: { views: { column: 'views' } },
    due: { afterHours: 12 },
  });
}
await owner.query(`
  with batches as (
    insert into batch (feed_id, feed_version, status, size, signature, registered_by)
    select id, 1, 'published', 0, back, 'bench' from generate_series(2, 1001) back, feed where name like 'daily-%'
    returning id, feed_id, current_date - signature::int as day
  ), slices as (
    insert into slice (batch_id, slice_no, feed_id, first_day, last_day, attributes, claim, extent, shadowed_by, facts, fingerprint, totals)
    select id, 1, feed_id, day, day, '{}', span, span, '{}', 0, 0, '{}' from batches, tstzrange(day, day + 1) span
  )
  insert into visibility (batch_id, slice_no, shown_at, shown_by) select id, 1, now(), id from batches;
  update warehouse set publication_delay_hours = 48;
  analyze`);
await show('coverage, last 14 days', () => service.get('/v1/coverage'));
await show('overdue feeds, all time', () => service.get('/v1/coverage/overdue'));
await show('held days', () => login.query('table held_days'));
await show('one day by title, with a publication delay', () => login.query(byTitleAndDay), bare);
