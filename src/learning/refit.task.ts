import { currentMatcher } from '../cleanup/matcher/resident-matcher.ts';
import { storedProfiles } from '../cleanup/matcher/source-knowledge.ts';
import { rawFieldsOf, SOURCE_ROW, type SourceRow } from '../cleanup/source-row.ts';
import type { Refit } from '../matching/index.ts';
import { sql } from '../platform/database/database.ts';
import { defineTask } from '../platform/threads/task.ts';

/** The newest decisions are the ones that a refit learns from. Searches wait while it runs, so there is a limit. */
const MOST_DECISIONS = 5000;

export default defineTask(import.meta.url, async (_: undefined, { database }): Promise<Refit & { from: number }> => {
  // A gold row that was created from a source row equals it, and so has nothing to teach.
  // An absent row that is back in the queue may be absent no longer.
  const rows = await database.rows<SourceRow & { masterId: string | null }>(sql`
    select ${SOURCE_ROW}, product.master_id as "masterId"
    from latest_decision latest
    join decision on decision.id = latest.outcome_of
    join product on product.key = latest.product_key
    where product.status in ('confirmed', 'absent') and decision.action <> 'create'
      and not exists (select from review_queue where product_key = product.key)
    order by decision.id desc limit ${MOST_DECISIONS}`);
  const profiles = await storedProfiles(database, [...new Set(rows.map(({ authority }) => authority))]);
  const { matcher, modelVersion } = await currentMatcher(database);
  const decisions = rows.map((row) => ({ fields: rawFieldsOf(row), masterId: row.masterId, authority: row.authority }));
  return { ...matcher.refit(decisions, profiles), from: modelVersion };
});
