import { Injectable } from '@nestjs/common';
import type { Caller } from '../../auth/caller.ts';
import { rawFieldsOf, SOURCE_ROW, type SourceRow } from '../../cleanup/source-row.ts';
import { Database, empty, sql } from '../../platform/database/database.ts';
import { type Page, positionIn, toPage } from '../../platform/http/page.ts';
import type { Waiting } from '../../platform/http/waiting.ts';
import { Backlog } from '../../platform/jobs/backlog.ts';
import { parseProductKey } from '../../products/product-rows.ts';
import { goldSummary } from '../queue/fragments.ts';
import type { ReviewItem } from '../queue/queue.dto.ts';
import { readItems } from '../queue/read-items.ts';
import { decide } from './decide.ts';
import type { Decision, DecisionQuery, KeyedDecision } from './decisions.dto.ts';

@Injectable()
export class Decisions {
  constructor(
    private readonly database: Database,
    private readonly backlog: Backlog,
  ) {}

  async take(caller: Caller, decisions: KeyedDecision[], waiting: Waiting): Promise<ReviewItem[]> {
    const parsed = decisions.map((decision) => ({ ...decision, key: parseProductKey(decision.key) }));
    const keys = parsed.map(({ key }) => key);
    await this.database.transaction((tx) => decide(tx, caller, parsed));
    await this.backlog.follow(waiting);
    return this.database.transaction((snapshot) => readItems(snapshot, keys), 'repeatable read read only');
  }

  async list({ actor, key, limit, cursor }: DecisionQuery): Promise<Page<Decision>> {
    const [before] = positionIn<[number]>(cursor);
    const rows = await this.database.rows<Omit<Decision, 'raw'> & SourceRow>(sql`
      select id, ${SOURCE_ROW}, action, ${goldSummary(sql`named_key`)} as product, actor, reason, decided_at as "decidedAt",
        exists (
          select from latest_decision latest where latest.product_key = decision.product_key and latest.outcome_of = decision.id
        ) as "canUndo"
      from decision join product on product.key = product_key
      where true ${before === undefined ? empty : sql`and id < ${before}`}
        ${actor === undefined ? empty : sql`and actor = ${actor}`}
        ${key === undefined ? empty : sql`and product_key = ${parseProductKey(key)}`}
      order by id desc limit ${limit + 1}`);
    const decisions = rows.map(({ naturalKey, hints, ...decision }) => ({
      ...decision,
      raw: rawFieldsOf({ ...decision, naturalKey, hints }),
    }));
    return toPage(decisions, limit, ({ id }) => [id]);
  }
}
