import { Database, raw } from '../../src/platform/database/database.ts';
import { recordAs } from '../../src/products/record-as.ts';
import { REVIEW_CHECKS } from '../../src/verify/checks/review.ts';
import { importMaster } from '../support/master.ts';
import { CATALOGUE, newSource } from '../support/review.ts';
import { useService } from '../support/service.ts';

const service = useService();

beforeAll(async () => {
  await importMaster(service, CATALOGUE);
  const source = await newSource(service);
  await source.load('The Glass Orchard,,,1', 'Harbour Lights,1,1,1', 'Quizzical Yaks,,,1', 'Unheard Of,,,1');
  await source.decide('Harbour Lights,1,1', { action: 'confirm', masterId: 'NEW1' });
  await source.decide('Quizzical Yaks,,', { action: 'absent' });
  await source.decide('The Glass Orchard,,', { action: 'reject', masterId: 'M2' });
});

/** What the checks find after a statement, which is then rolled back. */
async function breachesAfter(statement: string): Promise<string> {
  const database = new Database(service.env.DATABASE_URL!);
  const breaches = await database.transaction(async (tx) => {
    await tx.run(raw('savepoint sound'));
    await recordAs(tx, 'test', 'Tampering');
    await tx.run(raw(statement));
    const found = [];
    for (const check of REVIEW_CHECKS) found.push(...(await check.findBreaches(tx)));
    await tx.run(raw('rollback to sound'));
    return found;
  });
  await database.close();
  return breaches.join('\n');
}

const goldKey = (id: string) => `(select key from product where status = 'gold' and master_id = '${id}')`;

test('a sound database passes', async () => {
  expect(await breachesAfter('select')).toBe('');
});

test.each([
  [`update product set gold_key = ${goldKey('OLD1')} where status = 'confirmed'`, 'left it confirmed as NEW1'],
  [`update product set status = 'unmatched' where status = 'absent'`, 'left it absent'],
  [`update product set status = 'confirmed', loc = 100 where status = 'matched'`, 'no reviewer has confirmed it'],
  [`update product set gold_key = ${goldKey('M2')} where status = 'matched'`, 'which was rejected'],
  [`update review_census set amount = amount + 1 where status = 'matched'`, 'but the overview has'],
  [`update product set loc = 80 where status = 'matched'`, 'is matched at LOC 80'],
  [`update product set loc = 60 where status = 'unmatched'`, 'is unmatched at LOC 60, and points to itself'],
  [`delete from review_queue`, 'the queue lacks it'],
  [`update review_queue set loc = 77`, 'has it as unmatched at 77'],
])('%s is found', async (statement, breach) => {
  expect(await breachesAfter(statement)).toContain(breach);
});
