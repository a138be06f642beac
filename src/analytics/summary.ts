import { join, type Queryable, sql, type Sql } from '../platform/database/database.ts';
import type { Answer, Contribution } from './answer.dto.ts';
import { askedRows, feedRows } from './asked-rows.ts';
import { combinedState, missingOf, toCounts, toFigures, totalOf } from './measures.ts';
import type { Question } from './question.ts';
import type { Measure } from './vocabulary.ts';

export type Summary = Pick<Answer, 'total' | 'unresolved' | 'unresolvedShare' | 'straddling' | 'missing' | 'feeds'>;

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

function sharesOf(measures: Measure[], { total, unresolved }: Sums): Summary['unresolvedShare'] {
  const shares = measures.map(({ name, aggregate }, index) => {
    const whole = Number(total[index]);
    return [name, aggregate === 'sum' && whole !== 0 ? Number(unresolved[index]) / whole : null] as const;
  });
  return Object.fromEntries(shares);
}

/** What holds for the whole question. It needs no grouping, so it often comes from a smaller rung than the items. */
export async function summarise(db: Queryable, question: Question): Promise<Summary> {
  const { measures } = question;
  if (measures.length === 0) {
    return { total: {}, unresolved: {}, unresolvedShare: {}, straddling: {}, missing: {}, feeds: [] };
  }
  const sums = await readSums(db, question);
  const whole = sums.find(({ feedId }) => feedId === null)!;
  const feeds = question.feeds.flatMap((feed): Contribution[] => {
    const own = sums.find(({ feedId }) => feedId === feed.id);
    if (!own?.counted) return [];
    const [total, unresolved] = [toFigures(measures, own.total), toFigures(measures, own.unresolved)];
    return [{ feed: feed.name, total, unresolved, rungs: feedRows(feed, question, question.by).rungs }];
  });
  return {
    total: toFigures(measures, whole.total),
    unresolved: toFigures(measures, whole.unresolved),
    unresolvedShare: sharesOf(measures, whole),
    straddling: toFigures(measures, whole.straddling),
    missing: toCounts(measures, whole.missing),
    feeds,
  };
}
