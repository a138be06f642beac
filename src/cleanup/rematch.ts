import { goldKeyOf, hashKey } from '../keys/natural-key.ts';
import type { Match } from '../matching/index.ts';
import { sql, type Transaction } from '../platform/database/database.ts';
import { matchInTurns } from './matcher/match-in-turns.ts';
import type { CurrentMatcher } from './matcher/resident-matcher.ts';
import { fittingProfile, knowledgeOf } from './matcher/source-knowledge.ts';
import { titleKeyOf } from './matcher/title-key.ts';
import { rawFieldsOf, SOURCE_ROW, type SourceRow } from './source-row.ts';

/** A row of `product_match`. */
export type StoredMatch = ReturnType<typeof toStoredMatch>;

export const hashTerm = (term: string): string => String(hashKey(term));

/** Asks the matcher about source rows, with all that reviewers have said of them and of their titles. */
export async function rematch(tx: Transaction, current: CurrentMatcher, keys: string[]): Promise<StoredMatch[]> {
  const rows = await tx.rows<SourceRow & { rejected: string[] | null }>(sql`
    select ${SOURCE_ROW}, (
      select array_agg(gold.master_id)
      from latest_decision, unnest(rejected) rejected_key, product gold
      where product_key = product.key and gold.key = surviving_key(rejected_key)) as rejected
    from product where key = any(${keys})`);

  const stored: StoredMatch[] = [];
  for (const [authority, sourceRows] of Map.groupBy(rows, (row) => row.authority)) {
    const references = sourceRows.map((row) => ({
      id: row.key,
      fields: rawFieldsOf(row),
      rejected: row.rejected ?? [],
    }));
    const titleKeys = references.map(({ id, fields }) => titleKeyOf(authority, fields) ?? id);
    const profile = await fittingProfile(tx, current, authority);
    const knowledge = await knowledgeOf(tx, authority, titleKeys);
    const matches = await matchInTurns(current.matcher, references, { ...knowledge, profile });
    stored.push(...matches.map((match, position) => toStoredMatch(match, authority, titleKeys[position]!)));
  }
  return stored;
}

function toStoredMatch({ id, candidates, series, terms }: Match, authority: string, titleKey: string) {
  const [best] = candidates;
  return {
    product_key: id,
    authority,
    title_key: titleKey,
    gold_key: best ? String(goldKeyOf(best.masterId)) : null,
    loc: Math.floor(best?.loc ?? 0),
    series_key: series ? String(goldKeyOf(series.id)) : null,
    series_loc: Math.floor(series?.loc ?? 0),
    candidates: candidates.map(({ masterId, loc, reasons }) => ({
      masterId,
      loc: Math.floor(loc),
      reasons: reasons.map((reason) => reason.toWellFormed()),
    })),
    terms: [...new Set(terms)].map(hashTerm),
  };
}

export async function storeMatches(tx: Transaction, matches: StoredMatch[]): Promise<void> {
  await tx.run(sql`
    insert into product_match as stored
    select * from json_populate_recordset(null::product_match, ${JSON.stringify(matches)})
    on conflict (product_key) do update
    set title_key = excluded.title_key, gold_key = excluded.gold_key, loc = excluded.loc,
      series_key = excluded.series_key, series_loc = excluded.series_loc,
      candidates = excluded.candidates, terms = excluded.terms
    where stored is distinct from excluded`);
}
