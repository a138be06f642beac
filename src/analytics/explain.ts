import { join, type Queryable, raw, sql, type Sql } from '../platform/database/database.ts';
import { positionIn, toPage } from '../platform/http/page.ts';
import { Problem } from '../platform/problem.ts';
import { checkAudiences, type DaysOf } from './audiences.ts';
import { countedSpans } from './counted-spans.ts';
import type { ExplainQuery, Explanation, Movement } from './explain.dto.ts';
import { toFigures } from './measures.ts';
import { type Question, readQuestion } from './question.ts';
import { summarise } from './summary.ts';

/** Reads the rows `moved`, `batch` and `entry`. All of one change to the visibility has one timestamp. */
const CAUSE = sql`
  case
    when entry.id is not null then case
      when exists (
        select from decision
        where product_key = entry.product_key and actor = entry.actor and decided_at <= entry.changed_at
          and decided_at > all(select changed_at from product_history where product_key = entry.product_key and id < entry.id)
      ) then 'decision'
      when entry.before ->> 'status' = 'inferred' then 'match'
      else 'rematch'
    end
    when exists (select from visibility where batch_id = batch.id and hidden_by = batch.id and hidden_at = moved.at)
      then 'withdrawal'
    when exists (select from visibility where batch_id = batch.id and hidden_at < moved.at) then 'restoration'
    when moved.hides then 'restatement'
    else 'batch'
  end`;

async function questionOf(db: Queryable, query: ExplainQuery): Promise<Question> {
  const { gold, series, since, until, measures: named, feed, from, to, minLoc } = query;
  if (!gold === !series) throw new Problem('invalid', 'invalid', 'Name either a gold product or a series.');
  if (since && until && Date.parse(until) < Date.parse(since)) {
    throw new Problem('invalid', 'invalid', 'until must not be before since.');
  }
  const filter = [gold ? `gold=${gold}` : `series=${series}`];
  const question = await readQuestion(db, { measures: named, feed, from, to, minLoc, filter });
  const measures = question.measures.filter(({ aggregate }) => aggregate === 'sum');
  if (measures.length === 0 || (named && measures.length < question.measures.length)) {
    throw new Problem('invalid', 'invalid', 'Only measures that are summed have amounts that add up. Name one.');
  }
  return { ...question, measures };
}

/** Why a product's total differs between two moments. `isReviewer` adds who made each change to a match, and why. */
export async function explain(snapshot: Queryable, query: ExplainQuery, isReviewer: boolean): Promise<Explanation> {
  const question = await questionOf(snapshot, query);
  // What a question refuses today is refused here too.
  await summarise(snapshot, question);
  const { measures, minLoc } = question;
  const key = question.filters[0]!.values[0]!;
  const spans = countedSpans(question, key);
  // A span that is still open closes at infinity, which no moment may reach.
  const [since, until] = [query.since ?? '-infinity', query.until ?? '9999-12-31'];
  const sumsOf = (factor: Sql) => {
    const sums = measures.map((_, index) => sql`trim_scale(coalesce(sum(${raw(`v${index}`)} * ${factor}), 0))`);
    return sql`array[${join(sums)}]`;
  };
  const holds = (moment: string) => sql`(opened_at <= ${moment} and closed_at > ${moment})::int`;
  for (const moment of [since, until]) {
    const daysOf: DaysOf = ({ id }) => sql`(
      select range_agg(daterange(first_day, last_day, '[]')) from (${spans}) span join slice using (batch_id, slice_no)
      where feed_id = ${id} and ${holds(moment)} = 1)`;
    await checkAudiences(snapshot, question, daysOf);
  }

  const totals = await snapshot.one<Record<'before' | 'after' | 'difference', string[]>>(sql`
    select ${sumsOf(holds(since))}::text[] as before, ${sumsOf(holds(until))}::text[] as after,
      ${sumsOf(sql`(${holds(until)} - ${holds(since)})`)}::text[] as difference
    from (${spans}) span`);
  const [passed = 0] = positionIn<[number]>(query.cursor);
  const movements = await snapshot.rows<Omit<Movement, 'amount'> & { amount: string[] }>(sql`
    select moved.at, ${CAUSE} as cause, amount::text[], batch.id as batch, feed.name as feed, batch.filename,
      entry.product_key as "productKey", product.authority,
      case when ${isReviewer} then entry.actor end as actor, case when ${isReviewer} then entry.reason end as reason
    from (
      select at, cause_batch, cause_entry, bool_or(sign < 0) as hides, ${sumsOf(sql`sign`)} as amount
      from (${spans}) span, lateral (
        values (opened_at, opening_batch, opening_entry, 1), (closed_at, closing_batch, closing_entry, -1)
      ) edge (at, cause_batch, cause_entry, sign)
      where at > ${since} and at <= ${until}
      group by at, cause_batch, cause_entry having 0 <> any(${sumsOf(sql`sign`)})
      order by at, cause_batch, cause_entry offset ${passed} limit ${query.limit + 1}
    ) moved
    left join batch on batch.id = cause_batch
    left join feed on feed.id = batch.feed_id
    left join product_history entry on entry.id = cause_entry
    left join product on product.key = entry.product_key
    order by at, cause_batch, cause_entry`);

  const items = movements.map((movement) => ({ ...movement, amount: toFigures(measures, movement.amount) }));
  return {
    ...(await snapshot.one<Pick<Explanation, 'masterId' | 'title'>>(
      sql`select master_id as "masterId", title from product where key = ${key}`,
    )),
    before: toFigures(measures, totals.before),
    after: toFigures(measures, totals.after),
    difference: toFigures(measures, totals.difference),
    minLoc,
    ...toPage(items, query.limit, () => [passed + query.limit]),
  };
}
