import { missingDays } from '../completeness/missing-days.ts';
import type { Queryable } from '../platform/database/database.ts';
import type { Answer } from './answer.dto.ts';
import { pageOfItems } from './items.ts';
import type { AnalyticsQuery } from './question.dto.ts';
import { readQuestion } from './question.ts';
import { summarise } from './summary.ts';

/** Takes several statements, so `snapshot` must be a transaction that sees the same data in them all. */
export async function answer(snapshot: Queryable, query: AnalyticsQuery): Promise<Answer> {
  const question = await readQuestion(snapshot, query);
  const { from, to, builtAt, minLoc, heldDays, level } = question;
  const summary = await summarise(snapshot, question);
  const expected = question.feeds.filter(({ definition }) => definition.due).map(({ name }) => name);
  return {
    ...(await pageOfItems(snapshot, question, query)),
    ...summary,
    missingFeeds:
      expected.length > 0 ? await missingDays(snapshot, { from, to, feeds: expected, onlyPublished: true }) : [],
    heldDays,
    creditedBy: level ?? null,
    minLoc,
    builtAt,
  };
}
