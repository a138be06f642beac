import { actOnGold, editGold, importMaster, undoImport } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

const addFilms = (...films: string[]) =>
  importMaster(service, ['id,title,year,kind', ...films.map((film) => `${film},movie`)].join('\n'));

test('a code and a name are two rows with one gold key', async () => {
  const [codes, names] = [
    await newSource(service, { authority: 'TMS' }),
    await newSource(service, { authority: 'PC&S' }),
  ];
  const batch = await codes.load('SRS00928,SEA0243,MOV09382,100');
  await names.load('Friday Fright Night,2024,21 – The Thing,50');
  const shared = { goldKey: '-4917001878256790602', masterId: 'E21', status: 'matched', episodeTitle: 'The Thing' };
  expect(await service.get('/v1/products/413102387958622693')).toMatchObject({ ...shared, loc: 100 });
  expect(await service.get('/v1/products/-5223191229928899480')).toMatchObject({ ...shared, seriesId: 'FRIGHT' });
  expect(batch.status).toBe('published');
});

test('an edit reaches matched and confirmed rows, and does not undo the confirmation', async () => {
  await addFilms('TIN,Tin Lanterns,2001');
  const source = await newSource(service);
  await source.load('Tin Lanterns,,,1', 'Salt and Cinder,,,1');
  await source.decide('Salt and Cinder,,', { action: 'confirm', masterId: 'TIN' });

  await editGold(service, 'TIN', { year: 2002, attributes: { studio: 'North' } });
  const edited = { masterId: 'TIN', year: 2002, attributes: { studio: 'North' } };
  expect(await source.row('Tin Lanterns,,')).toMatchObject({ ...edited, status: 'matched' });
  expect(await source.row('Salt and Cinder,,')).toMatchObject({ ...edited, status: 'confirmed' });
});

test('a row is matched again by its raw values, not by those that it was given', async () => {
  await addFilms('FOX,Winter Foxglove,1990');
  const source = await newSource(service);
  await source.load('Winter Foxglove,,,1');
  await editGold(service, 'FOX', { title: 'An Inventory of Clouds' });
  expect(await source.row('Winter Foxglove,,')).toMatchObject({ masterId: null, title: 'Winter Foxglove' });
});

test('a remake unsettles a sure match, and undoing its import settles it again', async () => {
  await addFilms('COPPER,Copper Canyon Waltz,1961');
  const source = await newSource(service);
  await source.load('Copper Canyon Waltz,,,9');
  expect(await source.totals()).toEqual({ COPPER: 9, unresolved: 0 });

  const remake = await addFilms('COPPER2,Copper Canyon Waltz,2026');
  expect(await source.totals()).toEqual({ unresolved: 9 });
  expect(await source.waitingTitles()).toEqual(['Copper Canyon Waltz']);
  await undoImport(service, remake.id);
  expect(await source.totals()).toEqual({ COPPER: 9, unresolved: 0 });
});

test('a product that arrives matches a doubtful row, but only queues an absent one', async () => {
  const [doubtful, absent] = [await newSource(service), await newSource(service)];
  await doubtful.load('Ninth Meridian,,,1');
  await absent.load('Ninth Meridian,,,1');
  await absent.decide('Ninth Meridian,,', { action: 'absent' });

  await addFilms('NINTH,Ninth Meridian,2026');
  expect((await doubtful.row('Ninth Meridian,,')).masterId).toBe('NINTH');
  expect(await absent.queue()).toMatchObject([
    { status: 'absent', cause: 'new-candidate', candidates: [{ masterId: 'NINTH' }] },
  ]);

  await absent.decide('Ninth Meridian,,', { action: 'absent' });
  await editGold(service, 'NINTH', { year: 2025 });
  expect(await absent.queue()).toEqual([]);
});

test('a decision follows a chain of merges, and their undoing', async () => {
  await addFilms('A,Amber Quay,2000', 'B,Bramble Court,2000', 'C,Cobalt Row,2000');
  const source = await newSource(service);
  await source.load('X-100,,,3');
  await source.decide('X-100,,', { action: 'confirm', masterId: 'A' });

  await actOnGold(service, 'A', 'merge', { into: 'B' });
  await actOnGold(service, 'B', 'merge', { into: 'C' });
  expect(await source.row('X-100,,')).toMatchObject({ status: 'confirmed', masterId: 'C', title: 'Cobalt Row' });
  await actOnGold(service, 'B', 'unmerge');
  expect(await source.totals()).toEqual({ B: 3, unresolved: 0 });
  await actOnGold(service, 'B', 'retire');
  expect(await source.totals()).toEqual({ unresolved: 3 });
  await actOnGold(service, 'B', 'restore');
  expect(await source.totals()).toEqual({ B: 3, unresolved: 0 });
  await actOnGold(service, 'A', 'unmerge');
  expect(await source.totals()).toEqual({ A: 3, unresolved: 0 });
});

test('a rejection follows a merge', async () => {
  await addFilms('D1,Driftwood Sonata,2004', 'D2,Sonate du Bois,2004');
  const source = await newSource(service);
  await source.load('Driftwood Sonata,,,1');
  await source.decide('Driftwood Sonata,,', { action: 'reject', masterId: 'D1' });
  await actOnGold(service, 'D1', 'merge', { into: 'D2' });
  expect(await source.row('Driftwood Sonata,,')).toMatchObject({ masterId: null, rejected: [{ masterId: 'D2' }] });
});

test('retiring a confirmed product reopens the review, for any reviewer', async () => {
  await addFilms('GONE,Ember Tide,2010');
  const source = await newSource(service);
  await source.load('The Glass Orchard,,,1');
  await source.decide('The Glass Orchard,,', { action: 'confirm', masterId: 'GONE' });

  await actOnGold(service, 'GONE', 'retire');
  expect(await source.queue()).toMatchObject([{ cause: 'retired', masterId: 'M1' }]);
  await source.decide('The Glass Orchard,,', { action: 'confirm' }, await service.as('reviewer'));
  expect(await source.queue()).toEqual([]);
});

test('a retry that finds nothing new writes nothing', async () => {
  const retry = async () => {
    await service.sql(`insert into cleanup_note (kind) values ('doubtful'), ('model')`);
    await service.idle();
    return service.sql(`
      select array(select xmin::text from product order by key) as products,
        array(select xmin::text from product_match order by product_key) as matches,
        array(select xmin::text from review_queue order by product_key) as queue`);
  };
  expect(await retry()).toEqual(await retry());
});
