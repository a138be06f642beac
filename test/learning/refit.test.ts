import { importMaster } from '../support/master.ts';
import { newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();

const COLOURS = 'Amber Crimson Indigo Ivory Jade Ochre Russet Scarlet Silver Umber Violet Saffron'.split(' ');
const THINGS = 'Anvil Beacon Compass Dynamo Foundry Gondola Harpoon Kiln Mosaic Quarry'.split(' ');
const TITLES = COLOURS.flatMap((colour) => THINGS.map((thing) => `${colour} ${thing}`));

const refit = () => service.post('/v1/refits?wait=true');
const modelsInUse = async () =>
  (await service.get('/v1/models')).items.map(({ version, inUse }: any) => [version, inUse]);

test('with no decisions to learn from, the model stays', async () => {
  expect(await refit()).toMatchObject({ status: 'declined', version: null, outcome: expect.stringMatching(/too few/) });
  expect(await modelsInUse()).toEqual([[1, true]]);
  expect((await service.request('POST', '/v1/models/2/use')).status).toBe(404);
});

test('a better model is adopted, is named in history, and can be rolled back', async () => {
  await importMaster(service, ['id,kind,title', ...TITLES.map((title) => `${title},movie,${title}`)].join('\n'));
  const source = await newSource(service);
  await source.load(...TITLES.map((title) => `${title},,,1`));
  const [undecided, ...decided] = TITLES.map((title) => `${title},,`);
  const { loc } = await source.row(undecided!);

  // Here a title alone proves nothing: reviewers find that each of these is a namesake of the master's film.
  await service.post('/v1/decisions?wait=true', {
    decisions: decided.map((row) => ({ key: source.keyOf(row), action: 'absent' })),
  });
  const { status, version, trial } = await refit();
  expect({ status, version }).toEqual({ status: 'adopted', version: 2 });
  expect(trial.fitted + trial.heldOut).toBe(decided.length);
  expect(trial.refitted.logLoss).toBeLessThan(trial.current.logLoss);
  expect((await source.row(undecided!)).loc).toBeLessThan(loc);
  expect((await source.history(undecided!))[0].actor).toBe('model 2');

  await service.post('/v1/models/1/use?wait=true');
  expect(await modelsInUse()).toEqual([
    [2, false],
    [1, true],
  ]);
  expect((await source.history(undecided!))[0]).toMatchObject({ actor: 'model 1', after: { loc } });
  expect(await source.row(decided[0]!)).toMatchObject({ status: 'absent', cause: null });
});
