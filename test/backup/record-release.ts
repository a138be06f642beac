// Records data as this release stores it, for every later release to open. Build, then: node test/backup/record-release.ts
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { exampleFile, loadExample } from '../support/example.ts';
import { TestService } from '../support/service.ts';
import { storedAnswers } from './stored-answers.ts';

const folder = join(import.meta.dirname, 'releases', manifest.version);
await mkdir(folder);
const service = await new TestService().start({ DATABASE_URL: undefined });
try {
  await service.ok('PATCH', '/v1/settings?wait=true', { timeZone: 'Europe/London', dayStartHour: 6 });
  await loadExample(service);
  await service.post('/v1/keys', { name: 'dashboard', role: 'analyst' });
  await service.put('/v1/feeds/panel', { ...JSON.parse(exampleFile('panel.json')), overlap: 'replace' });
  const correction = 'Date,Program,Season,Episode,Market,Viewers\n2026-09-08,Lamp House Cooking,2,1,North,12.5\n';
  await service.post('/v1/feeds/panel/batches?wait=true', correction);
  await service.post('/v1/batches/2/withdraw?wait=true');
  await service.put('/v1/feeds/plays', {
    authority: 'APP',
    product: { title: 'title' },
    time: { column: 'at', grain: 'event' },
    measures: { minutes: { column: 'minutes' }, price: { column: 'price', aggregate: 'last' } },
    attributes: { device: { column: 'device', core: false } },
    overlap: 'append',
    rowId: 'id',
    quarterHours: true,
  });
  const plays = 'id,at,title,minutes,price,device\n1,2026-09-09T04:30:00Z,Paper Comets,41.25,3.99,tv\n';
  await service.post('/v1/feeds/plays/batches?wait=true', plays);

  const [{ key }] = (await service.get('/v1/reviews?feed=streaming')).items;
  await service.post(`/v1/products/${key}/decisions?wait=true`, { action: 'confirm', masterId: 'MOV-2' });
  await service.post('/v1/aliases?wait=true', { authority: 'PC&S', title: 'Lamp House Cooking', masterId: 'LHK' });
  await service.ok('PATCH', '/v1/master/products/MOV-3?wait=true', { aliases: ['Paper Comets Two'] });
  await service.put('/v1/reports/by-feed', {
    query: 'select feed, sum(views) from totals group by 1 order by 1',
    format: 'csv',
  });
  await service.post('/v1/reports/by-feed/runs?wait=true');
  await service.idle();

  await writeFile(join(folder, 'answers.generated.json'), JSON.stringify(await storedAnswers(service)));
  const { code, stderr } = await service.cli('backup', join(folder, 'backup'));
  if (code !== 0) throw new Error(stderr);
} finally {
  await service.stop();
  await rm(service.env.GOLDKEY_DATA_DIR!, { recursive: true });
}
