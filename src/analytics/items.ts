import { join, type Queryable, raw, sql, type Sql } from '../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../platform/http/page.ts';
import { Problem } from '../platform/problem.ts';
import { askedRows } from './asked-rows.ts';
import { field, type ItemField } from './dimension.ts';
import { missingOf, toCounts, toFigure, toFigures, totalOf, valueOf } from './measures.ts';
import { PRODUCT_DIMENSIONS } from './product-dimensions.ts';
import type { AnalyticsQuery } from './question.dto.ts';
import type { Question } from './question.ts';

export type Item = Record<string, unknown>;

/** The parts of the query for a question's items. */
export interface ItemQuery {
  /** The dimensions' fields, then the measures. They read `item` and the joins. */
  fields: ItemField[];
  /** For a FROM clause, named `item`. */
  groups: Sql;
  joins: Sql;
  order: Sql;
}

const groupColumn = (index: number) => raw(`item.g${index}`);

function groupsOf(question: Question): Sql {
  const { by, measures, level } = question;
  const keys = by.map((_, index) => raw(`g${index}`));
  const unresolved = level
    ? [sql`null::numeric`]
    : measures.map((measure, index) => totalOf(measure, index, 'not resolved'));
  const values = measures.map((measure, index) => sql`${valueOf(measure, index)} as ${raw(`m${index}`)}`);
  return sql`(
    select ${join([...keys, ...values])}, array[${join(unresolved)}] as unresolved,
      array[${join(measures.map((_, index) => missingOf(index)))}] as missing
    from ${askedRows(question, by)} where inside ${raw(level ? 'and resolved' : '')}
    group by ${keys.length > 0 ? join(keys) : sql`()`} having count(*) > 0) item`;
}

/** Of two fields of one name, the user's own stays, or else that of the finer product. */
function fieldsOf({ by, measures }: Question): { fields: ItemField[]; joins: Sql } {
  const shown = by.map((dimension, index) => ({ dimension, ...dimension.show(groupColumn(index)) }));
  const figures = measures.map(({ name }, index) => field(name, 'decimal', raw(`item.m${index}`)));
  const byRank = shown.toSorted(
    (a, b) => PRODUCT_DIMENSIONS.indexOf(a.dimension) - PRODUCT_DIMENSIONS.indexOf(b.dimension),
  );
  const ranked = [...figures, ...byRank.flatMap(({ fields }) => fields)];
  const stays = (each: ItemField) => ranked.find(({ name }) => name === each.name) === each;
  return {
    fields: [...shown.flatMap(({ fields }) => fields).filter(stays), ...figures],
    joins: join([sql``, ...shown.flatMap((each) => each.join ?? [])], ' '),
  };
}

/** By default time runs forward, and the largest comes first. The groups' own values settle every tie. */
function orderOf({ by }: Question, fields: ItemField[], sort: string[] = []): Sql {
  const asked = sort.map((term) => {
    const found = fields.find(({ name }) => name === term.replace(/^-/, ''));
    if (found) return sql`${found.value} ${raw(term.startsWith('-') ? 'desc' : 'asc')} nulls last`;
    const offer = fields.map(({ name }) => name).join(', ');
    throw new Problem('invalid', 'invalid', `The items cannot be sorted by "${term}". They have: ${offer}.`);
  });
  const times = by.flatMap(({ kind }, index) => (kind === 'time' ? [groupColumn(index)] : []));
  return join([...asked, ...times, sql`item.m0 desc nulls last`, ...by.map((_, index) => groupColumn(index))]);
}

export function itemQuery(question: Question, sort?: string[]): ItemQuery {
  const { fields, joins } = fieldsOf(question);
  return { fields, joins, groups: groupsOf(question), order: orderOf(question, fields, sort) };
}

/** The select list of the fields, as `c0`, `c1`… */
export const selectFields = (fields: ItemField[]): Sql =>
  join(fields.map(({ value }, index) => sql`${value} as ${raw(`c${index}`)}`));

interface ItemRow extends Record<`c${number}`, unknown> {
  unresolved: (string | null)[];
  missing: string[];
  position: number;
  /** Sums up which items come before this one, and up to it. */
  before: string;
  through: string;
}

function toItem({ measures, level }: Question, fields: ItemField[], row: ItemRow): Item {
  const values = fields.map(({ name, type }, index) => {
    const value = row[`c${index}`];
    return [name, type === 'decimal' ? toFigure(value as string | null) : value] as const;
  });
  const missing = toCounts(measures, row.missing);
  return {
    ...Object.fromEntries(values),
    ...(level ? {} : { unresolved: toFigures(measures, row.unresolved) }),
    ...(Object.keys(missing).length > 0 ? { missing } : {}),
  };
}

/**
 * A page of items. Totals move, and items with them, so a cursor holds a checksum of the items that were passed.
 * Paging goes on for as long as that would neither repeat nor skip one.
 */
export async function pageOfItems(db: Queryable, question: Question, query: AnalyticsQuery): Promise<Page<Item>> {
  if (question.measures.length === 0) return { items: [], next: null };
  const { fields, groups, joins, order } = itemQuery(question, query.sort);
  const [passed = 0, checksum = '0'] = positionIn<[number, string]>(query.cursor);
  const identity = sql`hashtext(row(${join([sql`0`, ...question.by.map((_, index) => groupColumn(index))])})::text)`;
  const rows = await db.rows<ItemRow>(sql`
    select ${selectFields(fields)}, unresolved::text[], missing::text[], position, through - ${identity} as before, through
    from (
      select item.*, (row_number() over sorted)::int as position, sum(${identity}) over sorted as through
      from (select item.* from ${groups} ${joins} order by ${order} limit ${passed}::int + ${query.limit + 1}) item ${joins}
      window sorted as (order by ${order} rows unbounded preceding)
    ) item ${joins}
    where position > ${passed} order by position`);
  if ((rows[0]?.before ?? '0') !== checksum) {
    const message = 'The totals have changed the order of the items since the last page. Start again without a cursor.';
    throw new Problem('conflict', 'stale-cursor', message);
  }
  const { items, next } = toPage(rows, query.limit, ({ position, through }) => [position, through]);
  return { items: items.map((row) => toItem(question, fields, row)), next };
}
