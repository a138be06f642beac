import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { csv, newFeed } from '../support/deliveries.ts';
import { runCli, scratchFolder } from '../support/processes.ts';
import { queryAs, rowsOfRun } from '../support/reports.ts';
import { createDatabase, TestService, useService } from '../support/service.ts';

const service = useService();
let login: { url: string; user: string };
let feed: Awaited<ReturnType<typeof newFeed>>;

beforeAll(async () => {
  feed = await newFeed(service, {
    product: { title: 'show', code: { constant: 'RAW-CODE' } },
    hints: { price: { constant: 'RAW-HINT' } },
  });
  await feed.load(csv('Harbour Lights,2026-03-01,GB,5'));
  await service.idle();
  login = await service.get('/v1/bi-login');
});

test('it can read the views and nothing else, and they hold no raw values', async () => {
  const readable = await service.sql(
    `select nspname as schema, pg_class.oid::regclass::text as name
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where nspname not in ('pg_catalog', 'information_schema', 'pg_toast') and relkind in ('r', 'v', 'm', 'p')
      and has_any_column_privilege($1, pg_class.oid, 'select')`,
    [login.user],
  );
  expect(new Set(readable.map(({ schema }) => schema))).toEqual(new Set(['star', 'facts']));
  const everything = JSON.stringify(await Array.fromAsync(readable, ({ name }) => queryAs(login.url, `table ${name}`)));
  expect(everything).toContain('Harbour Lights');
  expect(everything).not.toContain('RAW-');
});

test.each([
  'table public.api_key',
  'table public.bi_login',
  'select natural_key from public.product',
  'table rungs.facts_1',
  'delete from star.dates',
  'create table star.mine ()',
  'create table public.mine ()',
  'create temporary table mine ()',
  'select lo_create(0)',
  'select pg_advisory_lock(1)',
])('it is refused even in a session that may write: %s', async (statement) => {
  await expect(queryAs(login.url, 'set default_transaction_read_only = off', statement)).rejects.toThrow(
    'permission denied',
  );
});

test.each(['select (natural_key) on product', 'delete on star.dates'])(
  'verify notices a grant of %s',
  async (right) => {
    await service.sql(`grant ${right} to public`);
    const tampered = await service.cli('verify');
    await service.sql(`revoke ${right} from public`);
    expect(tampered.code).not.toBe(0);
    expect(tampered.stdout).toContain(`has a right on ${right.split(' ').at(-1)}`);
    expect((await service.cli('verify')).code).toBe(0);
  },
);

test('only an admin gets it, and it stays the same until it is rotated', async () => {
  expect((await (await service.as('analyst')).request('GET', '/v1/bi-login')).status).toBe(403);
  expect((await service.cli('bi-login')).stdout.trim()).toBe(login.url);
  const session = new pg.Client(login.url).on('error', () => {});
  await session.connect();

  const rotated = (await service.cli('bi-login', '--rotate')).stdout.trim();
  await expect(session.query('select pg_sleep(20)')).rejects.toThrow();
  await expect(queryAs(login.url, 'select')).rejects.toThrow('password authentication failed');
  expect(await queryAs(rotated, 'select views from totals')).toEqual([{ views: '5' }]);
  login.url = rotated;
});

test('reports still run after a user of the login has changed its password', async () => {
  await service.put('/v1/reports/sum', { query: 'select sum(views) as views from totals' });
  await queryAs(login.url, 'set default_transaction_read_only = off', "alter role current_user password 'other'");
  expect(await rowsOfRun(service, 'sum')).toEqual([{ views: '5' }]);
});

test('a restored copy has its views, its report files and a login of its own', async () => {
  const folder = scratchFolder();
  expect((await service.cli('backup', folder)).code).toBe(0);
  const env = { DATABASE_URL: await createDatabase(), GOLDKEY_DATA_DIR: scratchFolder() };
  expect((await runCli(['restore', folder], env)).code).toBe(0);
  const copy = await new TestService().start(env);
  try {
    const { url, user } = await copy.get('/v1/bi-login');
    expect(user).not.toBe(login.user);
    expect(await queryAs(url, `select views from facts."${feed.name}"`)).toEqual([{ views: '5' }]);
    expect((await copy.request('GET', '/v1/reports/sum/runs/latest/file')).text).toMatch(/^PAR1/);
    const original = Object.assign(new URL(login.url), { pathname: new URL(url).pathname });
    await expect(queryAs(original.href, 'table star.totals')).rejects.toThrow('permission denied');
  } finally {
    await copy.stop();
  }
});

test('where the service’s user cannot create roles it starts and says so, and CREATEROLE is enough', async () => {
  const url = new URL(await createDatabase());
  url.username = url.password = `owner_${randomUUID().slice(0, 8)}`;
  await service.sql(`create role ${url.username} login password '${url.password}'`);
  await service.sql(`alter database ${url.pathname.slice(1)} owner to ${url.username}`);
  const plain = await new TestService().start({ DATABASE_URL: url.href });
  try {
    await plain.idle();
    expect((await plain.request('GET', '/v1/bi-login')).body).toMatchObject({
      code: 'cannot-create-login',
      detail: expect.stringContaining('CREATEROLE'),
    });
    await service.sql(`alter role ${url.username} createrole`);
    const session = new pg.Client((await plain.get('/v1/bi-login')).url).on('error', () => {});
    await session.connect();
    const rotated = await plain.post('/v1/bi-login/rotate');
    await expect(session.query('select pg_sleep(20)')).rejects.toThrow();
    expect(await queryAs(rotated.url, 'table totals')).toEqual([]);
  } finally {
    await plain.stop();
  }
});
