import { join, type Queryable, sql, type Sql } from '../platform/database/database.ts';
import type { Answer, Contribution } from './answer.dto.ts';
import { askedRows, feedRows } from './asked-rows.ts';
import { checkAudiences } from './audiences.ts';
import { combinedState, missingOf, toCounts, toFigures, totalOf } from './measures.ts';
import type { Question } from './question.ts';
import type { Measure } from './vocabulary.ts';

export type Summary = Pick<
  Answer,
  'total' | 'unresolved' | 'unresolvedShare' | 'straddling' | 'missing' | 'feeds' | 'sharedAudiences'
>;

interface Sums {
  feedId: number | null;
  counted: boolean;
  total: (string | null)[];
  unresolved: (string | null)[];
  straddling: (string | null)[];
  missing: string[];
}

const UNRESOLVED = 'inside and not resolved';

function readSums(db: Queryable, question: Question): Promise<Sums[]> {
  const { measures } = question;
  const each = (figure: (measure: Measure, index: number) => Sql) => sql`array[${join(measures.map(figure))}]::text[]`;
  return db.rows(sql`
    select feed_id as "feedId", coalesce(bool_or(inside), false) as counted,
      ${each((measure, index) => totalOf(measure, index, 'inside'))} as total,
      ${each((measure, index) => totalOf(measure, index, UNRESOLVED))} as unresolved,
      ${each((measure, index) => totalOf(measure, index, 'not inside'))} as straddling,
      ${each((_, index) => missingOf(index, 'inside'))} as missing
    from (
      select feed_id, inside, resolved, ${join(measures.map(combinedState))} from ${askedRows(question, [])} group by 1, 2, 3
    ) sums
    group by rollup (feed_id)`);
}

function sharesOf(
  measures: Measure[],
  { total, unresolved }: Pick<Sums, 'total' | 'unresolved'>,
): Summary['unresolvedShare'] {
  const shares = measures.map(({ name, aggregate }, index) => {
    const whole = Number(total[index]);
    return [name, aggregate === 'sum' && whole !== 0 ? Number(unresolved[index]) / whole : null] as const;
  });
  return Object.fromEntries(shares);
}

const figuresOf = (measures: Measure[], sums: Pick<Sums, 'total' | 'unresolved'>) => ({
  total: toFigures(measures, sums.total),
  unresolved: toFigures(measures, sums.unresolved),
  unresolvedShare: sharesOf(measures, sums),
});

/**
 * What holds for the whole question. It needs no grouping, so it often comes from a smaller rung than the items.
 * Refuses a question whose items would count an audience twice.
 */
export async function summarise(db: Queryable, question: Question): Promise<Summary> {
  const { measures } = question;
  if (measures.length === 0) {
    return {
      total: {},
      unresolved: {},
      unresolvedShare: {},
      straddling: {},
      missing: {},
      feeds: [],
      sharedAudiences: [],
    };
  }
  const sums = new Map((await readSums(db, question)).map((row) => [row.feedId, row]));
  const contributing = question.feeds.filter(({ id }) => sums.get(id)?.counted);
  const sharedAudiences = await checkAudiences(db, { ...question, feeds: contributing });
  const countedTwice = sharedAudiences.flatMap((shared) => shared.measures);
  const unlessTwice = (values: (string | null)[]) =>
    measures.map(({ name }, index) => (countedTwice.includes(name) ? null : values[index]!));
  const whole = sums.get(null)!;
  return {
    ...figuresOf(measures, { total: unlessTwice(whole.total), unresolved: unlessTwice(whole.unresolved) }),
    straddling: toFigures(measures, whole.straddling),
    missing: toCounts(measures, whole.missing),
    feeds: contributing.map((feed): Contribution => ({
      feed: feed.name,
      ...figuresOf(measures, sums.get(feed.id)!),
      rungs: feedRows(feed, question, question.by).rungs,
    })),
    sharedAudiences,
  };
}
