import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { poll } from '../../src/platform/poll.ts';
import { runCli } from '../support/processes.ts';
import { Api, TestService } from '../support/service.ts';

const service = new TestService();
const inFolder = (name: string) => join(service.env.GOLDKEY_DATA_DIR!, 'postgres', name);
const serverPid = () => Number.parseInt(readFileSync(inFolder('cluster/postmaster.pid'), 'utf8'));
const parentOf = (pid: number) => Number(execFileSync('ps', ['-o', 'ppid=', '-p', String(pid)], { encoding: 'utf8' }));
let adminKey: string;
const admin = () => new Api(service.url, adminKey);

beforeAll(async () => {
  await service.start({ DATABASE_URL: undefined, GOLDKEY_ADMIN_KEY: undefined });
  adminKey = /once: (\S+)/.exec(service.process.stdout)![1]!;
  await admin().post('/v1/keys', { name: 'survivor', role: 'analyst' });
});
afterAll(() => service.stop());

async function expectDataToBeThere() {
  expect((await admin().get('/v1/keys')).items.map((key) => key.name)).toEqual(['admin', 'survivor']);
}

test('the database is durable, on loopback, and closed without its password', async () => {
  const [port, password] = ['port', 'password'].map((name) => readFileSync(inFolder(name), 'utf8'));
  expect(statSync(inFolder('password')).mode & 0o077).toBe(0);
  const connect = (secret: string) => new pg.Client(`postgres://goldkey:${secret}@127.0.0.1:${port}/postgres`);
  await expect(connect('guess').connect()).rejects.toThrow('password authentication failed');

  const client = connect(password!);
  await client.connect();
  const names = ['fsync', 'synchronous_commit', 'listen_addresses', 'server_encoding'];
  const { rows } = await client.query('select current_setting(unnest($1::text[])) as value', [names]);
  await client.end();
  expect(rows.map(({ value }) => value)).toEqual(['on', 'on', '127.0.0.1', 'UTF8']);
});

test('a second service on the folder is refused, and the first goes on', async () => {
  const second = await runCli(['serve'], service.env);
  expect(second).toMatchObject({ code: 3, stderr: expect.stringContaining('Another Goldkey is using') });
  await expectDataToBeThere();
});

test('Ctrl-C stops the database too, and the admin key is not printed again', async () => {
  const pid = serverPid();
  expect(await service.stop('SIGINT')).toBe(0);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  await service.start();
  expect(service.process.stdout).not.toContain('admin key');
  await expectDataToBeThere();
});

test('after kill -9 the next start works', async () => {
  await service.stop('SIGKILL');
  await service.start();
  await expectDataToBeThere();
});

test('a database that outlived both Goldkey and its watchdog is taken over', async () => {
  const watchdog = parentOf(serverPid());
  const children = execFileSync('pgrep', ['-P', String(watchdog)], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map(Number);
  service.process.child.kill('SIGSTOP');
  for (const pid of [watchdog, ...children]) if (pid !== serverPid()) process.kill(pid, 'SIGKILL');
  await service.stop('SIGKILL');
  await service.start();
  await expectDataToBeThere();
});

test('a database that dies is started again', async () => {
  const pid = serverPid();
  process.kill(pid, 'SIGQUIT');
  await poll(
    async () =>
      service.process.stderr.includes('starting it again') && (await admin().request('GET', '/v1/keys')).status === 200,
  );
  expect(serverPid()).not.toBe(pid);
  await expectDataToBeThere();
});

test('a lost admin key is replaced from the machine, also while stopped', async () => {
  await service.stop();
  const { stdout } = await runCli(['reset-admin-key'], service.env);
  await service.start();
  expect((await admin().request('GET', '/v1/me')).status).toBe(401);
  expect(await new Api(service.url, stdout.trim()).get('/v1/me')).toMatchObject({ role: 'admin' });
});
