import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { poll } from '../../src/platform/poll.ts';
import { scratchFolder } from '../support/processes.ts';
import { fileOf, rowsOfRun } from '../support/reports.ts';
import { useService } from '../support/service.ts';

const service = useService({ TZ: 'Pacific/Auckland' });

const save = (name: string, query: string, more: object = {}) => service.put(`/v1/reports/${name}`, { query, ...more });
const run = (name: string) => service.request('POST', `/v1/reports/${name}/runs?wait=true`);
const storedFiles = () => readdirSync(join(service.env.GOLDKEY_DATA_DIR!, 'reports')).length;

const EVERY_TYPE = `
  select -5223191229928899480 as gold_key, 12345678901234567.000000001 as amount, 2.5::numeric(8, 2) as price,
    -3 as change, true as flag, date '2026-03-01' as day, timestamp '2026-03-01 10:00:00.5' as at,
    '=1+1' as "__proto__", null::text as nothing, array[1, 2] as list; -- the end`;

test('a Parquet file keeps types, keys and decimals', async () => {
  await save('typed', EVERY_TYPE.replace('__proto__', 'note'));
  const [{ day, at, ...rest }] = await rowsOfRun(service, 'typed');
  expect([day.toISOString(), at.toISOString()]).toEqual(['2026-03-01T00:00:00.000Z', '2026-03-01T10:00:00.500Z']);
  expect(rest).toEqual({
    gold_key: -5223191229928899480n,
    amount: '12345678901234567.000000001',
    price: '2.5',
    change: -3,
    flag: true,
    note: '=1+1',
    nothing: null,
    list: '{1,2}',
  });
});

test('a CSV file survives a spreadsheet', async () => {
  await save('sheet', EVERY_TYPE, { format: 'csv' });
  await run('sheet');
  expect(String(await fileOf(service, 'sheet')).split('\n')).toEqual([
    '\uFEFFgold_key,amount,price,change,flag,day,at,__proto__,nothing,list',
    `k-5223191229928899480,12345678901234567.000000001,2.50,-3,true,2026-03-01,2026-03-01T10:00:00.5Z,'=1+1,,"{1,2}"`,
    '',
  ]);
});

test.each([0, 2000, 4500])('all of %i rows are written', async (count) => {
  await save('long', `select n from generate_series(1, ${count}) n`);
  expect((await rowsOfRun(service, 'long')).map(({ n }) => n)).toEqual(Array.from({ length: count }, (_, n) => n + 1));
  expect((await service.get('/v1/reports/long')).lastRun).toMatchObject({ status: 'done', rows: count });
});

test('the window rolls with each run, and dates its file', async () => {
  await save('rolling', 'select from_day()::text as first, to_day()::text as after', {
    window: { last: 3, unit: 'month' },
  });
  expect(await rowsOfRun(service, 'rolling', '2026-04-01T06:00:00Z')).toEqual([
    { first: '2026-01-01', after: '2026-04-01' },
  ]);
  expect(await rowsOfRun(service, 'rolling', '2026-02-10T06:00:00Z')).toEqual([
    { first: '2025-11-01', after: '2026-02-01' },
  ]);
  const analyst = await service.as('analyst');
  const { headers } = await analyst.request('GET', '/v1/reports/rolling/runs/latest/file');
  expect(headers.get('content-disposition')).toContain('rolling-2026-04-01.parquet');
  expect((await analyst.request('PUT', '/v1/reports/mine', { query: 'select 1' })).status).toBe(403);
});

test('a schedule that was missed runs the report once, as of its last due time', async () => {
  await save('monthly', 'select 1 as one', { schedule: { cron: '0 0 1 * *' } });
  await service.sql("update schedule set next_run_at = now() - interval '100 days' where report = 'monthly'");
  await service.idle();
  const asOf = `${new Date().toISOString().slice(0, 8)}01T00:00:00.000Z`;
  const { items } = await service.get('/v1/reports/monthly/runs');
  expect(items).toMatchObject([{ status: 'done', asOf, startedBy: 'schedule report:monthly' }]);
  expect((await service.get('/v1/reports/monthly')).schedule.lastRun).toMatchObject({
    status: 'done',
    reportRun: items[0].id,
  });
  expect((await save('monthly', 'select 1 as one')).schedule).toBeNull();
});

test.each([
  ['select natural_key from public.product', 'permission denied'],
  ['select 1 as a; select 2 as a', 'multiple commands'],
  ['delete from star.feeds', 'syntax error'],
  ['with gone as (delete from public.feed returning 1) select * from gone', 'data-modifying'],
  ['select 1 as a, 2 as a', 'two columns called "a"'],
  ['select 1 as a,\n  nonsense\nfrom products', 'on line 2: column "nonsense" does not exist'],
  ['select $1::int as a', 'parameter'],
])('%j is not saved', async (query, cause) => {
  const { body } = await service.request('PUT', '/v1/reports/bad', { query });
  expect(body).toMatchObject({ status: 400, code: 'bad-query', detail: expect.stringContaining(cause) });
  expect((await service.request('GET', '/v1/reports/bad')).status).toBe(404);
});

test('a run is the BI login’s own session, and cannot become the service', async () => {
  const { user } = await service.get('/v1/bi-login');
  await save('who', 'select session_user::text as name');
  expect(await rowsOfRun(service, 'who')).toEqual([{ name: user }]);
  await save('who', `select set_config('role', '${new URL(service.env.DATABASE_URL!).username}', false) as role`);
  expect((await run('who')).body).toMatchObject({ status: 422, detail: expect.stringContaining('permission denied') });
});

test.each([
  "select set_config('statement_timeout', '0', false) as lifted, pg_sleep(600)::text as slept",
  "select set_config('statement_timeout', '0', false) as lifted, pg_sleep(600 * (n / 3000))::text as slept from generate_series(1, 3000) n",
])('a query cannot lift its time limit: %s', async (query) => {
  await save('slow', query, { timeLimitSeconds: 1 });
  const { body } = await run('slow');
  expect(body).toMatchObject({ code: 'report-failed', detail: expect.stringContaining('time limit of 1 s') });
  expect((await service.request('GET', `/v1/reports/slow/runs/${body.run.id}/file`)).body.code).toBe('no-file');
});

test('a run that a crash cut short is done again, and runs that come due meanwhile do not pile up', async () => {
  await save('crash', 'select count(*) from dates', { schedule: { cron: '@yearly' } });
  const blocker = new pg.Client(service.env.DATABASE_URL);
  await blocker.connect();
  await blocker.query('begin; lock table calendar_day');
  const comeDue = async () => {
    await service.sql("update schedule set next_run_at = now() where report = 'crash'");
    await poll(async () => (await service.sql('select from schedule where next_run_at <= now()')).length === 0);
  };
  await comeDue();
  await comeDue();
  await poll(async () => (await service.get('/v1/reports/crash')).lastRun.status === 'running');
  await service.stop('SIGKILL');
  await blocker.end();
  await service.start();
  await service.idle();
  expect((await service.get('/v1/reports/crash/runs')).items).toMatchObject([{ status: 'done', rows: 1 }]);
  expect((await service.get('/v1/schedules/report:crash/runs')).items).toMatchObject([
    { status: 'skipped' },
    { status: 'done' },
  ]);
});

test('only the latest files are kept, and none once the report is removed', async () => {
  const before = storedFiles();
  await save('kept', 'select 1 as one', { keep: 2 });
  for (let count = 0; count < 4; count++) await run('kept');
  await poll(async () => storedFiles() === before + 2, AbortSignal.timeout(30_000));
  expect((await service.get('/v1/reports/kept/runs')).items).toHaveLength(2);
  await service.ok('DELETE', '/v1/reports/kept');
  expect(storedFiles()).toBe(before);
});

test('the command line saves, runs and downloads', async () => {
  const [query, out] = ['query.sql', 'out.csv'].map((name) => join(scratchFolder(), name)) as [string, string];
  writeFileSync(query, '\uFEFFselect from_day() as first;\r\n');
  const cli = (...args: string[]) => service.cli('saved-report', ...args);
  expect(
    (await cli('save', 'typed-in', query, '--format', 'csv', '--window', '2 weeks', '--cron', '@yearly')).code,
  ).toBe(0);
  expect((await cli('run', 'typed-in', '--as-of', '2026-05-20T00:00:00Z')).stdout).toContain('typed-in-2026-05-20.csv');
  await cli('download', 'typed-in', '--out', out);
  expect(readFileSync(out, 'utf8')).toBe('\uFEFFfirst\n2026-05-04\n');
});
