import { poll } from '../../src/platform/poll.ts';
import { gold, importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';
import { holding } from '../support/totals.ts';

const service = useService();
beforeAll(() => importMaster(service, CATALOGUE));

const PILOT = 'Harbour Lights,1,1';
const UNKNOWN = 'Quizzical Yaks,,';
const confirm = (masterId: string) => ({ action: 'confirm', masterId });
const UNDO = { action: 'undo' };

async function sourceWith(...products: string[]) {
  const source = await newSource(service);
  await source.load(...products.map((product) => `${product},10`));
  return source;
}

test('a confirmation moves the totals, leaves the facts alone, and records who and why', async () => {
  const source = await sourceWith(PILOT);
  const [{ id }] = await service.sql('select id from feed where name = $1', [source.name]);
  const facts = () => service.sql(`select xmin::text, ctid::text, facts::text from rungs.facts_${id} facts`);
  const before = await facts();
  expect(await source.totals()).toEqual({ unresolved: 10 });

  const ada = await service.as('reviewer', { name: 'Ada' });
  const row = await source.decide(PILOT, { ...confirm('NEW1'), reason: 'The remake aired that day' }, ada);

  expect(row).toMatchObject({ status: 'confirmed', loc: 100, masterId: 'NEW1', seriesId: 'NEW', seriesLoc: 100 });
  expect(row).toMatchObject({ episodeTitle: 'Pilot', year: 2021, cause: null, raw: { episode: '1' } });
  expect(await source.totals()).toEqual({ NEW1: 10, unresolved: 0 });
  expect(await source.queue()).toEqual([]);
  expect(await facts()).toEqual(before);
  const [latest, matched] = await source.history(PILOT);
  expect(latest).toMatchObject({ actor: 'Ada', reason: 'Confirmed: The remake aired that day' });
  expect(matched.actor).toBe('model 1');
  expect((await service.get(`/v1/decisions?actor=Ada`)).items).toMatchObject([
    { action: 'confirm', product: { masterId: 'NEW1' }, reason: 'The remake aired that day', canUndo: true },
  ]);
});

test('a sure match can be corrected', async () => {
  const film = 'The Glass Orchard,,';
  const source = await sourceWith(film);
  expect(await source.totals()).toEqual({ M1: 10, unresolved: 0 });
  await source.decide(film, confirm('M2'));
  expect(await source.totals()).toEqual({ M2: 10, unresolved: 0 });
});

test('a bare rejection that is sent twice rules out only one candidate', async () => {
  const source = await sourceWith(PILOT);
  const { key, rejected } = await source.decide(PILOT, { action: 'reject' });
  const again = await service.request('POST', `/v1/products/${key}/decisions`, { action: 'reject' });
  expect(again.body).toMatchObject({ status: 400, detail: expect.stringContaining('rejected already') });
  expect(rejected).toHaveLength(1);
  expect((await service.get(`/v1/products/${key}/review`)).rejected).toEqual(rejected);
});

test('a rejected candidate is never offered again, until the rejection is undone', async () => {
  const film = 'The Glass Orchard,,';
  const source = await sourceWith(film);
  const row = await source.decide(film, { action: 'reject', masterId: 'M1' });
  expect(row).toMatchObject({ status: 'unmatched', masterId: null, seriesId: null, rejected: [{ masterId: 'M1' }] });

  await service.sql(`insert into cleanup_note (kind) values ('doubtful'), ('model')`);
  await service.idle();
  const [waiting] = await source.queue();
  expect(waiting.candidates.map(({ masterId }: any) => masterId)).not.toContain('M1');

  expect(await source.decide(film, UNDO)).toMatchObject({ status: 'matched', masterId: 'M1', rejected: [] });
});

test('an absent row points to itself, shows its raw values and leaves the queue', async () => {
  const film = 'the glass orchard,,';
  const source = await sourceWith(film);
  const row = await source.decide(film, { action: 'absent' });
  expect(row).toMatchObject({ status: 'absent', loc: 0, masterId: null, title: 'the glass orchard', year: null });
  expect([row.goldKey, row.seriesKey]).toEqual([row.key, row.key]);
  expect(await source.queue()).toEqual([]);
  expect(await source.totals()).toEqual({ unresolved: 10 });
});

test('undo takes back one decision at a time', async () => {
  const source = await sourceWith(PILOT);
  const { status, loc } = await source.row(PILOT);
  await source.decide(PILOT, confirm('OLD1'));
  await source.decide(PILOT, { action: 'absent' });
  await source.decide(PILOT, confirm('NEW1'));
  await source.decide(PILOT, confirm('NEW1'));

  expect(await source.decide(PILOT, UNDO)).toMatchObject({ status: 'absent', cause: null });
  expect(await source.decide(PILOT, UNDO)).toMatchObject({ status: 'confirmed', masterId: 'OLD1' });
  expect(await source.decide(PILOT, UNDO)).toMatchObject({ status, loc, cause: 'doubtful' });
  expect((await source.tryToDecide(PILOT, UNDO)).body).toMatchObject({ status: 409, code: 'nothing-to-undo' });
});

test('create makes one gold row, however often it is sent, and undo takes it away', async () => {
  const source = await sourceWith('Midnight Marmalade,,');
  const create = { action: 'create', fields: { kind: 'movie', year: 2026 } };
  const { masterId } = await source.decide('Midnight Marmalade,,', create);
  expect(await source.decide('Midnight Marmalade,,', create)).toMatchObject({ status: 'confirmed', masterId });
  expect(await gold(service, masterId)).toMatchObject({ title: 'Midnight Marmalade', kind: 'movie', year: 2026 });
  expect(await source.totals()).toEqual({ [masterId]: 10, unresolved: 0 });

  expect(await source.decide('Midnight Marmalade,,', UNDO)).toMatchObject({ status: 'unmatched', masterId: null });
  expect(await source.totals()).toEqual({ unresolved: 10 });
});

test('an undo that follows a creation closely waits for the master without holding up other reviewers', async () => {
  const source = await sourceWith('Copper Almanac,,', UNKNOWN);
  await service.idle();
  const locking = (name: string) => holding(service, `select pg_advisory_xact_lock(hashtextextended('${name}', 0))`);
  const waiters = (count: number) =>
    poll(async () => {
      const waiting = `select from pg_stat_activity where wait_event = 'advisory' and datname = current_database()`;
      return (await service.sql(waiting)).length >= count;
    });
  const decide = (product: string, action: string) =>
    service.post(`/v1/products/${source.keyOf(product)}/decisions`, { action });

  const sourceRows = await locking('source rows');
  const creating = decide('Copper Almanac,,', 'create');
  await waiters(1);
  const undoing = decide('Copper Almanac,,', 'undo');
  await waiters(2);
  const importing = locking('master');
  await waiters(3);
  await sourceRows[Symbol.asyncDispose]();
  await creating;
  {
    await using _ = await importing;
    expect(await decide(UNKNOWN, 'absent')).toMatchObject({ status: 'absent' });
  }
  expect(await undoing).toMatchObject({ masterId: null });
});

test('a created gold row stays once another decision relies on it', async () => {
  const source = await sourceWith('Velvet Abacus,,', 'VLVT,,');
  await source.decide('Velvet Abacus,,', { action: 'create', masterId: 'VELVET' });
  await source.decide('VLVT,,', confirm('VELVET'));
  await source.decide('Velvet Abacus,,', UNDO);
  expect(await source.row('VLVT,,')).toMatchObject({ status: 'confirmed', masterId: 'VELVET' });
});

describe('two reviewers on one row', () => {
  test('of two at once, one wins and the other gets a conflict', async () => {
    const source = await sourceWith(PILOT);
    const reviewers = [await service.as('reviewer'), await service.as('reviewer')];
    const ids = ['OLD1', 'NEW1'];
    const answers = await Promise.all(ids.map((id, i) => source.tryToDecide(PILOT, confirm(id), reviewers[i])));
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect((await source.row(PILOT)).masterId).toBe(ids[statuses.indexOf(200)]);
  });

  test('naming the revision overrules, and a stale revision is refused even for its author', async () => {
    const source = await sourceWith(PILOT);
    const other = await service.as('reviewer');
    await source.decide(PILOT, { ...confirm('OLD1'), revision: 0 });
    expect((await source.tryToDecide(PILOT, { ...confirm('NEW1'), revision: 0 })).status).toBe(409);
    expect((await source.tryToDecide(PILOT, UNDO, other)).status).toBe(409);

    const { body: conflict } = await source.tryToDecide(PILOT, confirm('NEW1'), other);
    expect(conflict).toMatchObject({ code: 'already-decided', decidedBy: 'admin' });
    const row = await source.decide(PILOT, { ...confirm('NEW1'), revision: conflict.revision }, other);
    expect(row.masterId).toBe('NEW1');
  });

  test('a row that one left in the queue can be finished by another, but not against a rejection', async () => {
    const source = await sourceWith(UNKNOWN);
    const other = await service.as('reviewer');
    await source.decide(UNKNOWN, { action: 'reject', masterId: 'M1' });
    expect((await source.tryToDecide(UNKNOWN, confirm('M1'), other)).status).toBe(409);
    expect((await source.decide(UNKNOWN, confirm('M2'), other)).masterId).toBe('M2');
  });
});

test('decisions in bulk are all taken, or none', async () => {
  const source = await sourceWith(PILOT, UNKNOWN);
  const decisions = (masterId: string) => [
    { key: source.keyOf(UNKNOWN), action: 'absent' },
    { key: source.keyOf(PILOT), ...confirm(masterId) },
  ];
  expect((await service.request('POST', '/v1/decisions', { decisions: decisions('NOPE') })).status).toBe(404);
  expect(await source.queue()).toHaveLength(2);

  const { items } = await service.post('/v1/decisions?wait=true', { decisions: decisions('OLD1'), reason: 'Tidying' });
  expect(items).toMatchObject([{ status: 'absent' }, { masterId: 'OLD1' }]);
  expect((await source.history(PILOT))[0].reason).toBe('Confirmed: Tidying');
});

test('a decision that makes no sense is refused with its cause', async () => {
  const source = await sourceWith(UNKNOWN);
  const key = source.keyOf(UNKNOWN);
  const refusal = async (path: string, body: object) => {
    const { status, detail } = (await service.request('POST', path, body)).body;
    return `${status} ${detail}`;
  };
  const decide = (on: string, body: object) => refusal(`/v1/products/${on}/decisions`, body);
  expect(await decide(key, { action: 'confirm' })).toMatch(/^400 .*Give a masterId/);
  expect(await decide(key, { action: 'absent', masterId: 'M1' })).toMatch(/^400 .*takes no masterId/);
  expect(await decide(key, { action: 'create', masterId: 'M1' })).toMatch(/^409 .*already has/);
  expect(await decide(key, { action: 'approve' })).toMatch(/^400 action/);
  expect(await decide('12345', confirm('M1'))).toMatch(/^404 /);
  expect(await decide('9'.repeat(19), confirm('M1'))).toMatch(/^400 .*64 bits/);
  expect(await decide((await gold(service, 'M2')).key, confirm('M1'))).toMatch(/^400 .*not a source/);
  expect(
    await refusal('/v1/decisions', { decisions: [key, key].map((same) => ({ key: same, action: 'absent' })) }),
  ).toMatch(/^400 .*only once/);
  expect((await source.row(UNKNOWN)).revision).toBe(0);
});

test('a decision is evidence for the other rows of its title, in that source only', async () => {
  const second = 'Harbour Lights,1,2';
  const [source, other] = [await sourceWith(PILOT, second), await sourceWith(second)];
  const before = await source.row(second);

  await source.decide(PILOT, confirm('NEW1'));
  const after = await source.row(second);
  expect(after.masterId).toBe('NEW2');
  expect(after.loc).toBeGreaterThan(before.loc + 20);
  expect((await other.row(second)).loc).toBe(before.loc);

  await source.decide(PILOT, UNDO);
  expect((await source.row(second)).loc).toBe(before.loc);
});
