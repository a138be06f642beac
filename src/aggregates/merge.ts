import { spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { dayColumns, rungTable } from '../feeds/rung-columns.ts';
import { join, raw, sql, type Sql, type Transaction } from '../platform/database/database.ts';
import {
  attributeColumns,
  type GoldRung,
  keyColumns,
  namesOf,
  parentAmong,
  type StateColumn,
  stateColumns,
} from './rungs.ts';

/** Once a change adds this many rows, and this share of a rung, its statistics are renewed at once: questions will follow. */
const MANY_ROWS = 20_000;
const LARGE_SHARE = 0.1;

/** The select list that makes rows count for (1) or against (-1) the totals. An extreme cannot be taken back. */
export function signedColumns(feed: Feed, rung: GoldRung, sign: 1 | -1): Sql {
  const states = stateColumns(feed, rung).map(({ name, type, combiner }) =>
    sign === 1 ? name : `${combiner === 'sum' ? `-${name}` : `null::${type}`} as ${name}`,
  );
  return raw([...namesOf(dayColumns(feed)), ...attributeColumns(feed, rung), ...states].join(', '));
}

/** Attributes may be null or too long for an index. The hash skips nulls, so it outlasts a new attribute. */
function attributesHash(attributes: string[]): string {
  const parts = attributes.map((column) => `'${column}' || quote_literal(${column})`);
  return `hashtextextended(array_to_string(array[${parts.join(', ')}]::text[], ''), 0)`;
}

export const rungColumns = (feed: Feed, rung: GoldRung): string[] => [
  ...namesOf(keyColumns(feed, rung)),
  ...attributeColumns(feed, rung),
  'attributes_hash',
  ...stateColumns(feed, rung).map(({ name }) => name),
];

/** Doubles count exactly up to 9 × 10¹⁵, and add up faster than a bigint, whose sum is a numeric. */
export const sumOfCounts = (count: string): string => `sum((${count})::float8)`;

/** The rows of a rung that `source` adds up to, under the names of `rungColumns`. */
export function rollUp(feed: Feed, rung: GoldRung, source: Sql): Sql {
  const toMonth = rung.byMonth && !spansDays(feed.definition.time.grain);
  const attributes = attributeColumns(feed, rung);
  const groups = [...namesOf(keyColumns(feed, rung)), ...attributes];
  const columns = [
    ...groups.map((name) => (name === 'day' && toMonth ? `date_trunc('month', day::timestamp)::date as day` : name)),
    `${attributesHash(attributes)} as attributes_hash`,
    ...stateColumns(feed, rung).map(({ name, combiner, count }) =>
      count ? `${combiner}(${name}) as ${name}` : `${sumOfCounts(name)}::bigint as ${name}`,
    ),
  ];
  const positions = raw(groups.map((_, index) => index + 1).join(', '));
  return sql`select ${raw(columns.join(', '))} from ${source} group by ${positions}`;
}

function mergedState({ name, combiner, count }: StateColumn): string {
  const added = (column: string) => `coalesce(kept.${column}, 0) + coalesce(excluded.${column}, 0)`;
  if (!count) return added(name);
  if (combiner === 'sum') return `case when ${added(count)} > 0 then ${added(name)} end`;
  return `${combiner === 'max' ? 'greatest' : 'least'}(kept.${name}, excluded.${name})`;
}

const keyOf = (feed: Feed, rung: GoldRung): Sql => raw(namesOf(keyColumns(feed, rung)).join(', '));

/** `rows` are as `rollUp` gives them. */
export function insertInto(feed: Feed, rung: GoldRung, rows: Sql): Sql {
  // In the order of the key, so that a product's rows lie together and the index is written page by page.
  return sql`
    insert into ${rungTable(rung.name, feed)} as kept (${raw(rungColumns(feed, rung).join(', '))})
    ${rows} order by ${keyOf(feed, rung)}`;
}

/** The start of a statement. What follows it sets the columns of a row `kept` that is there already. */
export const upsertInto = (feed: Feed, rung: GoldRung, rows: Sql): Sql =>
  sql`${insertInto(feed, rung, rows)} on conflict (${keyOf(feed, rung)}, attributes_hash) do update set`;

function mergeInto(feed: Feed, rung: GoldRung, rows: Sql): Sql {
  const states = stateColumns(feed, rung).map((state) => `${state.name} = ${mergedState(state)}`);
  return sql`${upsertInto(feed, rung, rows)} ${raw(states.join(', '))}`;
}

const changeOf = (rung?: GoldRung): Sql => raw(rung ? `${rung.name}_change` : 'change');

/**
 * Adds signed rows to the rungs, and removes the rows that are left with no facts. It reads nothing but the change,
 * so its cost does not depend on what the rungs hold. The `vacant` ones have no row that the change could meet, and
 * take a plain insert, which costs a third less.
 */
export async function mergeIntoRungs(
  tx: Transaction,
  feed: Feed,
  rungs: GoldRung[],
  change: Sql,
  vacant: GoldRung[] = [],
): Promise<void> {
  const steps = rungs.toReversed().map((rung) => {
    const write = vacant.includes(rung) ? insertInto : mergeInto;
    return sql`
      ${changeOf(rung)} as (${rollUp(feed, rung, changeOf(parentAmong(rungs, rung)))}),
      ${raw(rung.name)} as (${write(feed, rung, sql`select * from ${changeOf(rung)}`)} returning ctid as place, facts)`;
  });
  const outcomes = rungs.map(
    ({ name }) => sql`
      select ${name}::text as rung, (array_agg(place) filter (where facts = 0))::text as emptied,
        count(*) >= greatest(${MANY_ROWS}::real, ${LARGE_SHARE}::real * (
          select reltuples from pg_class where oid = ${rungTable(name, feed).text}::regclass)) as "isLarge"
      from ${raw(name)}`,
  );
  const merged = await tx.rows<{ rung: string; emptied: string | null; isLarge: boolean }>(
    sql`with change as materialized (${change}), ${join(steps)} ${join(outcomes, ' union all ')}`,
  );
  for (const { rung, emptied, isLarge } of merged) {
    const table = rungTable(rung, feed);
    if (emptied) await tx.run(sql`delete from ${table} where ctid = any(array(select unnest(${emptied}::tid[])))`);
    if (isLarge) await tx.run(sql`analyze (skip_locked) ${table}`);
  }
}
