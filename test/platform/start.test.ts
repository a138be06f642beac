import { runCli, scratchFolder } from '../support/processes.ts';
import { createDatabase, TestService } from '../support/service.ts';

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535'],
  [
    { DATABASE_URL: 'mysql://user:hunter2@127.0.0.1/db' },
    'DATABASE_URL must be an address that starts with postgres://',
  ],
  [{ GOLDKEY_ADMIN_KEY: 'hunter2' }, 'GOLDKEY_ADMIN_KEY must be at least 8'],
  [{ GOLDKEY_RAW_RETENTION_DAYS: '0' }, 'GOLDKEY_RAW_RETENTION_DAYS must be a whole number from 1'],
])('a bad setting stops the start, and no secret is repeated: %j', async (env, message) => {
  const { code, stderr } = await runCli(['serve'], { GOLDKEY_DATA_DIR: scratchFolder(), ...env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('hunter2');
});

test('processes that start together migrate once and make one admin key', async () => {
  const env = { DATABASE_URL: await createDatabase(), GOLDKEY_ADMIN_KEY: undefined };
  const services = await Promise.all([1, 2, 3].map(() => new TestService().start(env)));
  await Promise.all(services.map((service) => service.stop()));
  expect(services.filter(({ process }) => process.stdout.includes('admin key'))).toHaveLength(1);
  expect(await services[0]!.sql('select name from migrations group by 1 having count(*) > 1')).toEqual([]);
});

test('a port that is taken and a newer schema are each refused by name', async () => {
  const service = await new TestService().start();
  const taken = await runCli(['serve'], { ...service.env, PORT: new URL(service.url).port });
  await service.stop();
  expect(taken).toMatchObject({ code: 1, stderr: expect.stringContaining('address already in use') });

  await service.sql(`insert into migrations (timestamp, name) values (1899000000000, 'Later1899000000000')`);
  for (const command of ['serve', 'verify']) {
    expect(await service.cli(command)).toMatchObject({ code: 3, stderr: expect.stringContaining('newer release') });
  }
});
