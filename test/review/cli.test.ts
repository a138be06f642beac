import { importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

async function printed(...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await service.cli(...args);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

test('a reviewer clears the queue from the command line', async () => {
  const source = await newSource(service, { authority: 'PC&S' });
  await source.load(
    'Harbour Lights,1,1,12000',
    'Hawk Dale,1,2 - The Long Thaw,5',
    'Hawk Dale,1,1,5',
    'Quizzical Yaks,,,1',
  );
  const [pilot, yaks] = [source.keyOf('Harbour Lights,1,1'), source.keyOf('Quizzical Yaks,,')];

  expect(await printed('review', 'list', '--limit', '1')).toMatch(/Harbour Lights \/ 1 \/ 1 +12,000 views/);
  expect(await printed('review', 'groups')).toMatch(/PC&S +Hawk Dale/);
  expect(await printed('review', 'show', pilot)).toContain('NEW1 Harbour Lights / 1 / 1 / Pilot (2021)');
  expect(await printed('review', 'confirm', pilot, 'NEW1', '--reason', 'The remake')).toMatch(/confirmed +100 +NEW1/);
  expect(await printed('review', 'absent', yaks)).toContain('absent');
  expect(await printed('alias', 'add', 'PC&S', 'Hawk Dale', 'KESTREL')).toContain('KESTREL Kestrel Valley');
  expect(await printed('review', 'decisions')).toMatch(/confirm +NEW1 +The remake/);
  expect(await printed('review', 'overview')).toMatch(/confirmed +1 +12,000 views/);
  expect(await printed('review', 'threshold', '100')).toMatch(/proposed +100 +1 +12,000 views +2/);
  expect(await printed('model', 'refit')).toMatch(/model 1/i);
  expect(await printed('model', 'list')).toMatch(/1 +yes/);
});

test('a negative key is not taken for an option', async () => {
  const source = await newSource(service, { authority: 'PC&S' });
  await source.load('Friday Fright Night,2024,21 – The Thing,1');
  const { items } = JSON.parse(await printed('review', 'confirm', '-5223191229928899480', '--json'));
  expect(items).toMatchObject([{ status: 'confirmed', masterId: 'E21' }]);
});
