import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { EXAMPLE_VIEWS, exampleFile, loadExample } from '../support/example.ts';
import { runCli, scratchFolder } from '../support/processes.ts';
import { Api, createDatabase, TestService } from '../support/service.ts';

const original = new TestService();
const backup = scratchFolder();
const QUESTIONS = ['/v1/batches', '/v1/products', '/v1/decisions', '/v1/reviews', '/v1/master/export', '/v1/feeds'];
const answersOf = (api: Api) =>
  Promise.all([
    ...QUESTIONS.map(api.get),
    api.get('/v1/analytics?by=gold,feed,day&limit=1000').then(({ items }) => items),
  ]);
let answers: unknown[];
let analyst: Api;

beforeAll(async () => {
  await original.start({ DATABASE_URL: undefined });
  await loadExample(original);
  const [{ key }] = (await original.get('/v1/reviews')).items;
  await original.post(`/v1/products/${key}/decisions?wait=true`, { action: 'confirm', masterId: 'MOV-2' });
  analyst = await original.as('analyst');
  await original.get('/v1/bi-login');
  await original.idle();
  answers = await answersOf(original);
  expect(await original.cli('backup', backup)).toMatchObject({ code: 0 });
});
afterAll(() => original.stop());

test.each([
  ['a new data folder', async () => undefined],
  ['an outside PostgreSQL', createDatabase],
])('a backup taken while serving is restored whole into %s, and work goes on there', async (_, databaseUrl) => {
  const env = { GOLDKEY_DATA_DIR: scratchFolder(), DATABASE_URL: await databaseUrl() };
  expect(await runCli(['restore', backup], env)).toMatchObject({ code: 0, stderr: '' });
  await using copy = await new TestService().start(env);

  expect(await answersOf(copy)).toEqual(answers);
  expect(await copy.get('/v1/batches/1/file')).toBe(exampleFile('data/panel.csv'));
  expect(await new Api(copy.url, analyst.key).get('/v1/me')).toMatchObject({ role: 'analyst' });
  expect(
    (await copy.request('POST', '/v1/feeds/panel/batches?wait=true', exampleFile('data/panel.csv'))).body.code,
  ).toBe('duplicate');
  await copy.post('/v1/feeds/set-top-boxes/batches?wait=true', 'day,tms_id,tune_ins\n2026-12-01,EP000009280317,7\n');
  expect((await copy.get('/v1/analytics')).total).toEqual({ views: EXAMPLE_VIEWS + 7 });
  expect(await copy.cli('verify')).toMatchObject({ code: 0 });

  const bi = new pg.Client((await copy.get('/v1/bi-login')).url);
  await bi.connect();
  const { rows } = await bi.query('select sum(views)::int as views from star.totals').finally(() => bi.end());
  expect(rows).toEqual([{ views: EXAMPLE_VIEWS + 7 }]);
});

test('restore refuses a folder that holds data, and backup one that is not empty', async () => {
  expect(await original.cli('backup', backup)).toMatchObject({ code: 3, stderr: expect.stringContaining('not empty') });
  expect(await original.cli('restore', backup)).toMatchObject({ code: 3 });
  await original.stop();
  expect(await original.cli('restore', backup)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('already holds data'),
  });
  await original.start();
  expect(await answersOf(original)).toEqual(answers);
});

test.each([
  ['damaged', (folder: string) => appendFileSync(join(folder, 'tables/public.product.zst'), 'x')],
  ['missing or damaged', (folder: string) => rmSync(join(folder, 'raw'), { recursive: true })],
  ['unfinished', (folder: string) => rmSync(join(folder, 'manifest.json'))],
  [
    'newer release',
    (folder: string) => {
      const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
      writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifest, migrations: ['Later1899000000000'] }));
    },
  ],
])('a backup is refused before anything is written: %s', async (cause, spoil) => {
  const [spoilt, target] = [scratchFolder(), scratchFolder()];
  cpSync(backup, spoilt, { recursive: true });
  spoil(spoilt);
  expect((await runCli(['restore', spoilt], { GOLDKEY_DATA_DIR: target })).stderr).toContain(cause);
  expect(readdirSync(target)).toEqual([]);
});

test('a restore that failed part way is not served, and can be run again', async () => {
  const env = { GOLDKEY_DATA_DIR: scratchFolder(), DATABASE_URL: await createDatabase() };
  const obstacle = join(env.GOLDKEY_DATA_DIR, 'raw');
  writeFileSync(obstacle, '');
  expect((await runCli(['restore', backup], env)).code).toBe(1);
  expect((await runCli(['serve'], env)).stderr).toContain('has not finished');
  rmSync(obstacle);
  expect((await runCli(['restore', backup], env)).code).toBe(0);
  expect((await runCli(['verify'], env)).code).toBe(0);
});
