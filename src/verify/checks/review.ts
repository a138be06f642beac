import { censusOf } from '../../cleanup/census.ts';
import { PROVISIONAL_LOC } from '../../cleanup/loc.ts';
import { sql, type Sql } from '../../platform/database/database.ts';
import type { Check } from '../check.ts';

const EXAMPLES = 5;

/** `breaches` gives a sentence for each. */
const check = (promise: string, breaches: Sql): Check => ({
  promise,
  findBreaches: (snapshot) => snapshot.column(sql`${breaches} limit ${EXAMPLES}`),
});

/** A pending note excuses what cleanup is about to mend. */
const isDone = (kind: string) => sql`not exists (select from cleanup_note where kind = ${kind})`;

const decisionsStand = check(
  'Each row is as its reviewer decided, and only a reviewer confirms a row or marks it absent.',
  sql`
    select format('Row %s is %s, with the gold key %s, but %s.', product.key, product.status, product.gold_key,
      case
        when verdict is null then 'no reviewer has confirmed it or marked it absent'
        else format('%s left it %s', actor, concat_ws(' as ', verdict, chosen.master_id))
      end)
    from product
    left join latest_decision decision on product_key = product.key
    left join product chosen on chosen.key = surviving_key(decision.gold_key)
    where case verdict
      when 'absent' then product.status <> 'absent'
      when 'confirmed' then ${isDone('master')} and case chosen.state
        when 'live' then (product.status, product.gold_key) <> ('confirmed', chosen.key)
        else product.status in ('confirmed', 'absent')
      end
      else product.status in ('confirmed', 'absent')
    end`,
);

const rejectionsStand = check(
  'No row points to a candidate that a reviewer has rejected for it.',
  sql`
    select format('Row %s points to %s, which was rejected.', key, master_id)
    from latest_decision decision join product on key = product_key
    where status <> 'confirmed' and product.gold_key = any(rejected)`,
);

const statusesAgree = check(
  'Each source row’s status agrees with its LOC and its gold key.',
  sql`
    select format('Row %s is %s at LOC %s, and points to %s.', key, status, loc, coalesce(master_id, 'itself'))
    from product, warehouse
    where not case
      when status in ('gold', 'none') then true
      when status in ('inferred', 'absent') then loc = 0 and gold_key = key
      when status = 'unmatched' then loc between 0 and ${PROVISIONAL_LOC - 1} and gold_key = key
      when status = 'confirmed' then loc = 100 and gold_key <> key
      when status in ('matched', 'provisional') then loc between ${PROVISIONAL_LOC} and 100 and gold_key <> key
        and ((status = 'matched') = (loc >= accept_threshold) or not ${isDone('threshold')})
      else false
    end`,
);

const queueIsComplete = check(
  'The review queue holds every doubtful row that has visible facts, as that row now is.',
  sql`
    select format('Row %s is %s at LOC %s, but the queue %s.', key, product.status, product.loc,
      case when queue.status is null then 'lacks it' else format('has it as %s at %s', queue.status, queue.loc) end)
    from product left join review_queue queue on product_key = key
    where (queue.status, queue.loc) <> (product.status, product.loc)
      or queue.status is null and product.status in ('provisional', 'unmatched')
        and exists (select from product_audience where product_key = key and facts > 0)`,
);

const censusAgrees = check(
  'The review overview counts the source rows and their audience as they now are.',
  sql`
    select format('Feed %s has %s %s rows at LOC %s, with an audience of %s, but the overview has %s with %s.',
      (select name from feed where id = feed_id), coalesce(found.members, 0), status, loc, coalesce(found.amount, 0),
      coalesce(kept.members, 0), coalesce(kept.amount, 0))
    from (${censusOf(sql`true`)}) found
    full join (select * from review_census where (members, rows, amount) <> (0, 0, 0)) kept using (feed_id, status, loc)
    where (found.members, found.rows, found.amount) is distinct from (kept.members, kept.rows, kept.amount)`,
);

export const REVIEW_CHECKS = [decisionsStand, rejectionsStand, statusesAgree, queueIsComplete, censusAgrees];
