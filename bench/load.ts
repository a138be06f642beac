// Times loads, from the start of the upload until the batch is committed: node bench/load.ts [CASE...]
// The cases are baseline (the default), formats, shapes, scale and pushes. RUNS and ROWS set the amount of work.
import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { Batch } from '../src/batches/batch.dto.ts';
import { Client } from '../src/cli/client.ts';
import { runningServerUrl } from '../src/platform/database/embedded-postgres.ts';
import { poll } from '../src/platform/poll.ts';
import { deliver, startBenchService } from './bench-service.ts';
import { percentile, secondsOf } from './timing.ts';
import { jsonLine, type Shape, VIEWING_FEED, viewingRows, WRITERS } from './viewing-rows.ts';

const RUNS = Number(process.env.RUNS ?? 5);
const ROWS = Number(process.env.ROWS ?? 2_000_000);
const PUSHES = { perSecond: 50, count: Number(process.env.PUSHES ?? 10_000), rows: 20 };

await using folder = await mkdtempDisposable(join(tmpdir(), 'goldkey-bench-'));
let files = 0;

const median = (values: number[]) => percentile(values, 0.5);
const rounded = (value: number) => Number(value.toPrecision(3));

async function fileOf(shape: Shape, format: keyof typeof WRITERS = 'csv'): Promise<string> {
  const path = join(folder.path, `${++files}.${format}`);
  await WRITERS[format](path, shape);
  return path;
}

/** A new service, so that no run inherits another's products, caches or compiled code. */
async function startWarehouse() {
  await using cleanup = new AsyncDisposableStack();
  const service = cleanup.use(await startBenchService());
  const url = service.env.DATABASE_URL ?? (await runningServerUrl(service.env.GOLDKEY_DATA_DIR!));
  const database = cleanup.adopt(new pg.Client(url), (client) => client.end());
  await database.connect();
  const name = `viewing-${Date.now()}`;
  await service.put(`/v1/feeds/${name}`, { ...VIEWING_FEED, authority: name, overlap: 'append' });
  // One row, so that the service has started its threads, as one in use has.
  await deliver(service, `${name}-first`, [{ title: 'First', views: 1 }]);
  // An outside database may still hold the work of the run before.
  await poll(async () => (await service.get('/v1/status')).idle);
  const resources = cleanup.move();
  return { service, database, name, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}

type Warehouse = Awaited<ReturnType<typeof startWarehouse>>;

async function residentMegabytes({ service }: Warehouse): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(service.process.child.pid)]);
  return Math.round(Number(stdout) / 1024);
}

async function loadByProduct(warehouse: Warehouse, path: string, rows: number) {
  const { service, name } = warehouse;
  let megabytes = 0;
  const measure = async () => (megabytes = Math.max(megabytes, await residentMegabytes(warehouse)));
  using _ = setInterval(() => void measure(), 500);
  const time = await secondsOf(async () => {
    const client = new Client({ url: service.url, key: service.key });
    const batch: Batch = await client.upload(`/v1/feeds/${name}/batches`, path, { wait: 'loaded' });
    if (batch.rows !== rows) throw new Error(`${batch.rows} of ${rows} rows were loaded.`);
  });
  return { time, megabytes: await measure() };
}

/** Runs sql-load.sql as psql would. */
async function loadByHand({ database }: Warehouse, path: string): Promise<number> {
  const script = await readFile(new URL('sql-load.sql', import.meta.url), 'utf8');
  const [, before, after] = script.split(/^\\.*$/m);
  const time = await secondsOf(async () => {
    await database.query(before!);
    await pipeline(createReadStream(path), database.query(copyFrom('copy staged from stdin csv header')));
    for (const statement of after!.split(';')) await database.query(statement);
  });
  await database.query('drop schema baseline cascade; checkpoint');
  return time;
}

/** Loads each file in turn, and compares its median time with that of the first. */
async function compare(cases: Record<string, [Shape, format?: keyof typeof WRITERS]>, runs: number): Promise<void> {
  const measured = [];
  for (const [name, [shape, format]] of Object.entries(cases)) {
    measured.push({ name, rows: shape.rows, path: await fileOf(shape, format), times: [] as number[], megabytes: 0 });
  }
  for (let run = 0; run < runs; run++) {
    for (const entry of measured) {
      await using warehouse = await startWarehouse();
      const { time, megabytes } = await loadByProduct(warehouse, entry.path, entry.rows);
      entry.times.push(time);
      entry.megabytes = Math.max(entry.megabytes, megabytes);
    }
  }
  const first = median(measured[0]!.times);
  console.table(
    measured.map(({ name, rows, times, megabytes }) => {
      const time = median(times);
      return {
        file: name,
        rows,
        seconds: rounded(time),
        'times the first': rounded(time / first),
        'peak MB': megabytes,
      };
    }),
  );
}

async function baseline(): Promise<void> {
  const path = await fileOf({ rows: ROWS });
  const [byHand, byProduct]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    await using warehouse = await startWarehouse();
    byHand!.push(await loadByHand(warehouse, path));
    byProduct!.push((await loadByProduct(warehouse, path, ROWS)).time);
  }
  const row = (times: number[]) => ({ 'median seconds': rounded(median(times)), runs: times.map(rounded).join(' ') });
  console.table({ 'sql-load.sql': row(byHand!), Goldkey: row(byProduct!) });
  console.log(`Goldkey loads ${rounded(median(byHand!) / median(byProduct!))} times as fast (target: 2).`);
}

/** Pushes small batches at a steady rate, whether or not the service keeps up, and reports each minute. */
async function pushes(): Promise<void> {
  await using warehouse = await startWarehouse();
  const { service, database, name } = warehouse;
  const rows = viewingRows({ rows: PUSHES.count * PUSHES.rows, products: 5000 });
  const answers: Promise<number>[] = [];
  const queries: Promise<number>[] = [];
  const start = performance.now();
  for (let push = 0; push < PUSHES.count; push++) {
    await sleep(Math.max(0, start + (push * 1000) / PUSHES.perSecond - performance.now()));
    const body = Array.from({ length: PUSHES.rows }, () => jsonLine(rows.next().value)).join('\n');
    answers.push(secondsOf(() => service.post(`/v1/feeds/${name}/batches?senderId=${push}`, body)));
    if (push % PUSHES.perSecond !== 0) continue;
    queries.push(secondsOf(() => service.get(`/v1/analytics?measures=views&by=day&feed=${name}`)));
  }
  const [answered, queried] = [await Promise.all(answers), await Promise.all(queries)];
  await service.idle();
  const { rows: lags } = await database.query<{ loaded: number; published: number }>(
    `select extract(epoch from loaded_at - registered_at)::float8 as loaded,
       extract(epoch from published_at - registered_at)::float8 as published
     from batch where feed_id = (select id from feed where name = $1) and status = 'published' order by id`,
    [name],
  );
  if (lags.length !== PUSHES.count) throw new Error(`${lags.length} of ${PUSHES.count} batches were published.`);
  const perMinute = 60 * PUSHES.perSecond;
  console.table(
    Array.from({ length: Math.ceil(PUSHES.count / perMinute) }, (_, minute) => {
      const p95 = (times: number[], size = perMinute) =>
        Math.round(1000 * percentile(times.slice(minute * size, (minute + 1) * size), 0.95));
      return {
        'batches before': minute * perMinute,
        'answered, p95 ms': p95(answered),
        loaded: p95(lags.map(({ loaded }) => loaded)),
        published: p95(lags.map(({ published }) => published)),
        query: p95(queried, 60),
      };
    }),
  );
}

const usual = { rows: ROWS };
const fewerRuns = Math.min(RUNS, 3);
const CASES = new Map<string, () => Promise<void>>(
  Object.entries({
    baseline,
    formats: () =>
      compare(
        {
          CSV: [usual],
          gzip: [usual, 'gzip'],
          'JSON Lines': [usual, 'jsonl'],
          Parquet: [usual, 'parquet'],
          xlsx: [{ rows: ROWS / 10 }, 'xlsx'],
        },
        fewerRuns,
      ),
    shapes: () =>
      compare(
        {
          usual: [usual],
          'unsorted times': [{ ...usual, unsorted: true }],
          '40 more columns': [{ ...usual, extraColumns: 40 }],
          'a product to two rows': [{ ...usual, products: ROWS * 0.63, skew: 1 }],
          small: [{ rows: 100 }],
        },
        fewerRuns,
      ),
    scale: () => compare({ usual: [usual], 'ten times the rows': [{ rows: ROWS * 10 }] }, 1),
    pushes,
  }),
);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['baseline']) {
  const run = CASES.get(name);
  if (!run) throw new Error(`The cases are ${[...CASES.keys()].join(', ')}.`);
  await run();
}
