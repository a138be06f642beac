import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { defuse, undefuse } from '../../src/platform/csv.ts';
import { actOnGold, gold, importMaster } from '../support/master.ts';
import { scratchFolder } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService();
const other = useService();

const TITLES = ['=1+1', "'=1+1", "'Allo", '-1', "'-1", '@home', '+ Size', '<img onerror=x>', 'a,"b"\nc', 'N/A', '007'];

test('any text survives being made safe for a spreadsheet', async () => {
  const text = fc.string({ unit: fc.constantFrom("'", '=', '-', '1', '.', 'a', '@') });
  await fc.assert(
    fc.property(text, (value) => undefuse(defuse(value)) === value),
    { seed: 1, numRuns: 2000 },
  );
});

test('an export runs no formula, and imports as the same master, here and elsewhere', async () => {
  for (const title of TITLES) {
    const fields = {
      aliases: [`${title}!`, '[x]', 'a|"b"'],
      codes: { TMS: `${title}.` },
      attributes: { '@type': title },
    };
    await service.post('/v1/master/products', { masterId: title, title, ...fields });
  }
  await importMaster(
    service,
    'id,kind,title,season\nS,series,Sluice,\nT,series,The Sluice,\nT1,episode,The Sluice,1\n',
  );
  await actOnGold(service, 'T', 'merge', { into: 'S' });

  const { text, headers } = await service.request('GET', '/v1/master/export');
  expect(headers.get('content-disposition')).toContain('master.csv');
  expect(text).not.toMatch(/(^|,)"?[=@+]/m);
  expect((await importMaster(service, text)).counts).toMatchObject({ added: 0, updated: 0, conflicts: 0 });

  await importMaster(other, text);
  expect((await other.request('GET', '/v1/master/export')).text).toBe(text);
  for (const title of TITLES) {
    const aliases = [`${title}!`, '[x]', 'a|"b"'];
    expect(await gold(other, title)).toMatchObject({ title, aliases, attributes: { '@type': title } });
  }
  expect((await gold(other, 'T1')).seriesId).toBe('S');
});

test('the command line previews, imports, finds, exports and undoes', async () => {
  const [file, mapping] = ['films.csv', 'mapping.json'].map((name) => join(scratchFolder(), name));
  writeFileSync(file!, 'Ref;Name\nF1;Paper Lanterns\n');
  writeFileSync(mapping!, JSON.stringify({ columns: { id: 'Ref', title: 'Name' } }));
  const master = async (...args: string[]) => (await service.cli('master', ...args)).stdout;

  expect(await service.cli('master', 'import', file!)).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(/"id".*--mapping/),
  });
  const preview = await master('import', file!, '--mapping', mapping!, '--preview');
  expect(preview).toMatch(/previewed: 1 added.*added +F1.*Paper Lanterns/s);
  const { id } = JSON.parse(await master('apply', /apply (\d+)/.exec(preview)![1]!, '--json'));
  expect(await master('search', 'paper', 'lantrns')).toMatch(/F1 +Paper Lanterns/);
  expect(await master('export')).toContain('F1,,Paper Lanterns');
  expect(await master('undo', String(id))).toContain('is undone');
  expect(await master('imports')).toMatch(/undone .*films\.csv/);
  expect(await master('export')).not.toContain('F1');
});

test('a value that the database refuses is a bad request, also from a worker thread', async () => {
  expect((await service.request('GET', '/v1/crosswalk?q=%00')).body).toMatchObject({ status: 400, code: 'invalid' });
});
