import { type Queryable, sql } from '../../platform/database/database.ts';
import type { MeasuredPrecision } from './overview.dto.ts';

const Z_95 = 1.96;

const percentOf = (share: number) => Math.round(share * 1000) / 10;

/** What reviewers made of the accepted matches that were drawn at random. */
export async function measurePrecision(snapshot: Queryable): Promise<MeasuredPrecision> {
  const counts = await snapshot.one<Pick<MeasuredPrecision, 'judged' | 'right' | 'waiting'>>(sql`
    select count(*)::int as judged,
      count(*) filter (where surviving_key(decision.gold_key) = surviving_key(spot_check.gold_key))::int as right,
      (select count(*)::int from review_queue where cause = 'spot-check') as waiting
    from spot_check join latest_decision decision using (product_key)
    where verdict is not null or spot_check.gold_key = any(rejected)`);
  const { judged, right } = counts;
  if (judged === 0) return { ...counts, percent: null, low: null, high: null };

  const centre = (right + Z_95 ** 2 / 2) / (judged + Z_95 ** 2);
  const margin = (Z_95 * Math.sqrt((right * (judged - right)) / judged + Z_95 ** 2 / 4)) / (judged + Z_95 ** 2);
  return {
    ...counts,
    percent: percentOf(right / judged),
    low: percentOf(Math.max(0, centre - margin)),
    high: percentOf(centre + margin),
  };
}
