import { isTimed } from '../feeds/definition.ts';
import { join, type Queryable, raw, sql, type Sql } from '../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../platform/http/page.ts';
import { feedRows } from './asked-rows.ts';
import { type BatchRun, slicesAsked } from './asked-slices.ts';
import type { Dimension } from './dimension.ts';
import type { Fact, FactsQuery } from './drill-down.dto.ts';
import { toFigures } from './measures.ts';
import { type AskedFeed, type Question, readQuestion } from './question.ts';

const read = (value: Sql, ...needs: string[]): Pick<Dimension, 'readFrom'> => ({ readFrom: () => ({ value, needs }) });

/** How many slices are looked through at first. Each further look takes this many times more. */
const LOOK_AHEAD = 8;

const within = (feed: AskedFeed, run: BatchRun): AskedFeed => ({ ...feed, batchRuns: [run] });

/** The batches in a run that may have rows for the question. Under a filter, the core rung can usually tell which. */
function batchesIn(db: Queryable, question: Question, run: BatchRun): Promise<{ id: number; feedId: number }[]> {
  const selects = question.feeds.map((feed) => {
    if (question.filters.length === 0) {
      return sql`select distinct batch_id as id, feed_id as "feedId" ${slicesAsked(within(feed, run), question)}`;
    }
    const { rows } = feedRows(within(feed, run), question, [read(sql`r.batch_id`, 'batch_id')]);
    return sql`select distinct g0 as id, feed_id as "feedId" from (${rows}) asked where inside`;
  });
  return db.rows(sql`${join(selects, ' union all ')} order by id`);
}

/** Those batches from a number on. It looks only a little further than it is read. */
async function* batchesFrom(db: Queryable, question: Question, first: number) {
  if (question.feeds.length === 0) return;
  const asked = question.feeds.map((feed) => sql`select batch_id ${slicesAsked(feed, question)}`);
  for (let slices = LOOK_AHEAD; ; slices *= LOOK_AHEAD) {
    const { run } = await db.one<{ run: BatchRun | [null, null] }>(sql`
      select array[min(batch_id), max(batch_id)] as run from (
        select batch_id from (${join(asked, ' union all ')}) asked where batch_id >= ${first} order by 1 limit ${slices}
      ) ahead`);
    if (run[0] === null) return;
    yield* await batchesIn(db, question, run);
    first = run[1] + 1;
  }
}

function factsOf(feed: AskedFeed, question: Question): Sql {
  const { attributes, measures } = feed.layout;
  const values = question.measures.map(({ name }) => {
    const column = measures.find((measure) => measure.name === name)?.column;
    return column ? `trim_scale(r.${column}_fact)` : 'null';
  });
  const attributeValues = raw(attributes.map(({ column }) => `r.${column}`).join(', '));
  const shown = [
    sql`r.batch_id`,
    sql`r.line`,
    sql`r.product_key`,
    sql`r.day`,
    sql`r.last_day`,
    isTimed(feed.definition.time.grain) ? sql`r.at` : sql`null`,
    sql`jsonb_object(${attributes.map(({ name }) => name)}::text[], array[${attributeValues}]::text[])`,
    raw(`array[${values.join(', ')}]::text[]`),
  ];
  const { rows } = feedRows(
    feed,
    question,
    shown.map((value) => read(value, 'line')),
  );
  return sql`
    select ${feed.name}::text as feed, g0 as batch, (select filename from batch where id = g0), g1::float8 as line,
      g2 as "productKey", resolved, g3 as day, g4 as "lastDay", g5 as at, jsonb_strip_nulls(g6) as attributes, g7 as measures
    from (${rows}) asked where inside`;
}

/** The atomic facts behind a question's total, by batch and line. */
export async function drillDown(snapshot: Queryable, query: FactsQuery): Promise<Page<Fact>> {
  const question = await readQuestion(snapshot, query);
  const [lastBatch = 0, lastLine = 0] = positionIn<[number, number]>(query.cursor);
  const facts: Fact[] = [];
  for await (const { id, feedId } of batchesFrom(snapshot, question, lastBatch)) {
    const feed = within(
      question.feeds.find((each) => each.id === feedId)!,
      [id, id],
    );
    const rows = await snapshot.rows<Omit<Fact, 'measures'> & { measures: (string | null)[] }>(sql`
      ${factsOf(feed, question)} and g1 > ${id === lastBatch ? lastLine : -1}
      order by g1 limit ${query.limit + 1 - facts.length}`);
    facts.push(...rows.map((row) => ({ ...row, measures: toFigures(question.measures, row.measures) })));
    if (facts.length > query.limit) break;
  }
  return toPage(facts, query.limit, ({ batch, line }) => [batch, line]);
}
