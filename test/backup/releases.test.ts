import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runCli, scratchFolder } from '../support/processes.ts';
import { createDatabase, TestService } from '../support/service.ts';
import { storedAnswers } from './stored-answers.ts';

const RELEASES = fileURLToPath(new URL('releases', import.meta.url));

test.each(readdirSync(RELEASES))('data that release %s stored opens whole', async (release) => {
  const env = { GOLDKEY_DATA_DIR: scratchFolder(), DATABASE_URL: await createDatabase() };
  expect(await runCli(['restore', join(RELEASES, release, 'backup')], env)).toMatchObject({ code: 0, stderr: '' });
  expect(await runCli(['verify'], env)).toMatchObject({ code: 0 });
  await using service = await new TestService().start(env);
  await service.idle();
  expect(await service.cli('verify')).toMatchObject({ code: 0 });
  await service.post('/v1/aggregates/rebuild?full=true&wait=true');
  await service.idle();

  const recorded = JSON.parse(readFileSync(join(RELEASES, release, 'answers.generated.json'), 'utf8'));
  expect(await storedAnswers(service)).toMatchObject(recorded);
  expect(await service.cli('verify')).toMatchObject({ code: 0 });
});
