import { spansDays } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { dayColumns, rungTable } from '../feeds/rung-columns.ts';
import { join, raw, sql, type Sql, type Transaction } from '../platform/database/database.ts';
import { attributeColumns, type GoldRung, keyColumns, namesOf, type StateColumn, stateColumns } from './rungs.ts';

/** After this many rows the statistics are renewed at once, since questions about them will follow. */
const MANY_ROWS = 20_000;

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

/** The rows of a rung that `source` adds up to, under the names of `rungColumns`. */
export function rollUp(feed: Feed, rung: GoldRung, source: Sql): Sql {
  const toMonth = rung.byMonth && !spansDays(feed.definition.time.grain);
  const attributes = attributeColumns(feed, rung);
  const groups = [...namesOf(keyColumns(feed, rung)), ...attributes];
  const columns = [
    ...groups.map((name) => (name === 'day' && toMonth ? `date_trunc('month', day::timestamp)::date as day` : name)),
    `${attributesHash(attributes)} as attributes_hash`,
    ...stateColumns(feed, rung).map(({ name, combiner }) => `${combiner}(${name}) as ${name}`),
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

/** The start of a statement that rolls `source` up into a rung. What follows it sets the columns of a row `kept`. */
export function upsertInto(feed: Feed, rung: GoldRung, source: Sql): Sql {
  const key = raw(namesOf(keyColumns(feed, rung)).join(', '));
  // In the order of the key, so that a product's rows lie together and the index is written page by page.
  return sql`
    insert into ${rungTable(rung.name, feed)} as kept (${raw(rungColumns(feed, rung).join(', '))})
    ${rollUp(feed, rung, source)} order by ${key}
    on conflict (${key}, attributes_hash) do update set`;
}

function mergeInto(feed: Feed, rung: GoldRung): Sql {
  const states = stateColumns(feed, rung).map((state) => `${state.name} = ${mergedState(state)}`);
  return sql`${upsertInto(feed, rung, raw('change'))} ${raw(states.join(', '))} returning ctid as place, facts`;
}

/**
 * Adds signed rows to the rungs, and removes the rows that are left with no facts. It reads nothing but the change,
 * so its cost does not depend on what the rungs hold.
 */
export async function mergeIntoRungs(tx: Transaction, feed: Feed, rungs: GoldRung[], change: Sql): Promise<void> {
  const upserts = rungs.map((rung) => sql`${raw(rung.name)} as (${mergeInto(feed, rung)})`);
  const outcomes = rungs.map(
    ({ name }) => sql`
      select ${name}::text as rung, count(*)::int as written, (array_agg(place) filter (where facts = 0))::text as emptied
      from ${raw(name)}`,
  );
  const merged = await tx.rows<{ rung: string; written: number; emptied: string | null }>(
    sql`with change as materialized (${change}), ${join(upserts)} ${join(outcomes, ' union all ')}`,
  );
  for (const { rung, written, emptied } of merged) {
    const table = rungTable(rung, feed);
    if (emptied) await tx.run(sql`delete from ${table} where ctid = any(array(select unnest(${emptied}::tid[])))`);
    if (written >= MANY_ROWS) await tx.run(sql`analyze (skip_locked) ${table}`);
  }
}
