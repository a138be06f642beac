import * as fc from 'fast-check';
import { BATCH_CHECKS } from '../../src/verify/checks/batches.ts';
import { Database, raw } from '../../src/platform/database/database.ts';
import { decimalText, decimalOf } from '../../src/reading/values/decimal.ts';
import { csv, newFeed } from '../support/deliveries.ts';
import { useService } from '../support/service.ts';

const service = useService();

/** The breaches that the checks find after a statement, which is then rolled back. */
async function breachesAfter(statement: string): Promise<string[]> {
  const database = new Database(service.env.DATABASE_URL!, 1);
  const found: string[] = [];
  await database.transaction(async (tx) => {
    await tx.client.query('savepoint tampering');
    await tx.run(raw(statement));
    for (const check of BATCH_CHECKS) found.push(...(await check.findBreaches(tx)));
    await tx.client.query('rollback to tampering');
  }, 'repeatable read');
  await database.close();
  return found;
}

const decimal = fc
  .tuple(
    fc.oneof(fc.bigInt(-99_999n, 99_999n), fc.bigInt(2n ** 52n, 2n ** 54n), fc.bigInt(-(10n ** 38n), 10n ** 38n)),
    fc.nat(20),
  )
  .map(([units, scale]) => decimalText(decimalOf(units, scale)));

test('values reach the facts exactly, and every aggregate sums up as PostgreSQL would', async () => {
  const measures = Object.fromEntries(
    ['sum', 'max', 'min', 'avg', 'last', 'none'].map((aggregate) => [
      `${aggregate}_of`,
      { column: 'value', aggregate },
    ]),
  );
  const feed = await newFeed(service, {
    format: { decimal: '.' },
    time: { column: 'at', grain: 'event' },
    measures: {
      ...measures,
      load: { column: 'load' },
      weighted: { column: 'value', aggregate: 'avg', weight: 'load' },
    },
    quarterHours: true,
  });
  const value = fc.oneof(decimal, fc.constantFrom('', '0', '0.000', '10000', '1.50', '0.00010', '-2500.0'));
  const at = fc.constantFrom('1969-12-31T23:59:59.999999Z', '2026-03-01T00:14:59.5Z', '2026-03-01T00:15:00.000001Z');
  const market = fc.constantFrom('GB', '', 'Zürich', '東京 🗼');
  const rows = await fc.sample(fc.tuple(fc.constantFrom('A', 'B', 'C'), at, market, value, value), {
    seed: 9,
    numRuns: 3000,
  });
  await feed.load(['show,at,market,value,load', ...rows.map((row) => row.join())].join('\n'));

  const differing = await service.sql(
    `select given from jsonb_array_elements($1) with ordinality g (given, number)
     left join rungs.facts_${feed.id} on line = number + 1
     where (at, a1, m1, m7) is distinct from
       ((given ->> 1)::timestamptz, nullif(given ->> 2, ''), nullif(given ->> 3, '')::numeric, nullif(given ->> 4, '')::numeric)`,
    [JSON.stringify(rows)],
  );
  expect(differing).toEqual([]);
  const misplaced = await service.sql(`
    (select product_key, (at at time zone 'UTC')::date, a1, count(*) from rungs.facts_${feed.id} group by 1, 2, 3
      except select product_key, day, a1, facts from rungs.core_${feed.id})
    union all select product_key, at::date, a1, count from (
      select product_key, date_bin('15 minutes', at, '1900-01-01 00:00Z') as at, a1, count(*) from rungs.facts_${feed.id} group by 1, 2, 3
      except select product_key, at, a1, facts from rungs.quarter_hour_${feed.id}) quarters`);
  expect(misplaced).toEqual([]);
  expect(await breachesAfter('select')).toEqual([]);
});

test('a file that is written out in several rounds is counted once', async () => {
  const feed = await newFeed(service);
  const rows = Array.from(
    { length: 75_000 },
    (_, at) => `S${at % 5000},2026-03-0${1 + Math.floor(at / 25_000)},M${at % 7},1`,
  );
  await feed.load(csv(rows.join('\n'), 'S1,2026-03-01,M1,1'));
  expect(await feed.total()).toBe(75_001);
});

test('verify finds each kind of tampering', async () => {
  const feed = await newFeed(service, { authority: 'TAMPERED', overlap: 'replace' });
  const first = await feed.load(csv('A,2026-03-01,GB,1'));
  await feed.load(csv('A,2026-03-01,GB,2'));
  await service.idle();
  const tamperings = {
    [`update visibility set hidden_at = null where batch_id = ${first.id}`]: 'counts for 2026-03-01, and should not',
    [`update batch set file_rows = 2 where id = ${first.id}`]: 'row counts',
    [`update rungs.facts_${feed.id} set m1 = 3`]: 'not what its load counted',
    [`insert into rungs.core_${feed.id} select * from rungs.core_${feed.id}`]: 'core rung',
    [`update rungs.facts_${feed.id} set product_key = 1`]: 'which no product has',
  };
  for (const [statement, breach] of Object.entries(tamperings)) {
    expect(await breachesAfter(statement)).toContainEqual(expect.stringContaining(breach));
  }
});

test('feeds that share products load side by side', async () => {
  const shows = Array.from({ length: 60_000 }, (_, at) => `Shared ${Math.floor(at / 20)},2026-03-01,GB,1`);
  const loadInOrder = async (rows: string[]) => {
    const feed = await newFeed(service, { authority: 'SHARED' });
    await feed.load(csv(rows.join('\n')));
    return feed.total();
  };
  expect(await Promise.all([shows, shows.toReversed()].map(loadInOrder))).toEqual([60_000, 60_000]);
  expect(await service.sql(`select count(*)::int from product where authority = 'SHARED'`)).toEqual([{ count: 3000 }]);
  expect(await service.sql('select from batch where attempts > 1')).toEqual([]);
});
