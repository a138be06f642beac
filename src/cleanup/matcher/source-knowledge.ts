import type { Source, SourceProfile } from '../../matching/index.ts';
import { type Queryable, sql, type Transaction } from '../../platform/database/database.ts';
import { rawFieldsOf, SOURCE_ROW, type SourceRow } from '../source-row.ts';
import { profileInTurns } from './match-in-turns.ts';
import type { CurrentMatcher } from './resident-matcher.ts';

/** How many rows a source's profile is estimated from. */
export const PROFILE_SAMPLE = 2500;
/** A profile is estimated again once the source or the master has changed in size by this share. */
const PROFILE_DRIFT = 0.1;

/** What reviewers have said about these titles of an authority. */
export async function knowledgeOf(database: Queryable, authority: string, titleKeys: string[]): Promise<Source> {
  const distinctKeys = [...new Set(titleKeys)];
  const aliases = await database.rows<{ sourceTitle: string; seriesId: string }>(sql`
    select alias.source_title as "sourceTitle", series.master_id as "seriesId"
    from series_alias alias join product series on series.key = surviving_key(alias.series_key)
    where alias.title_key = any(${distinctKeys}) and alias.revoked_at is null and series.state = 'live'`);
  const confirmed = await database.rows<SourceRow & { masterId: string }>(sql`
    select ${SOURCE_ROW}, gold.master_id as "masterId"
    from product_match
    join latest_decision decision using (product_key)
    join product on product.key = product_key
    join product gold on gold.key = surviving_key(decision.gold_key)
    where title_key = any(${distinctKeys}) and gold.state = 'live'`);
  return {
    authority,
    aliases,
    confirmed: confirmed.map((row) => ({ fields: rawFieldsOf(row), masterId: row.masterId })),
  };
}

/** The profiles that cleanup last worked with, by authority. */
export async function storedProfiles(database: Queryable, authorities: string[]): Promise<Map<string, SourceProfile>> {
  const sources = await database.rows<{ authority: string; profile: SourceProfile }>(sql`
    select authority, profile from source where authority = any(${authorities}) and profile is not null`);
  return new Map(sources.map(({ authority, profile }) => [authority, profile]));
}

/** An authority's profile: the stored one while it fits, or else a new estimate, which is stored. */
export async function fittingProfile(
  tx: Transaction,
  current: CurrentMatcher,
  authority: string,
): Promise<SourceProfile> {
  const { matcher, modelVersion } = current;
  const [stored] = await tx.column<SourceProfile>(sql`
    select profile from source
    where authority = ${authority} and profiled_model = ${modelVersion}
      and products - profiled_products <= profiled_products * ${PROFILE_DRIFT}::float8
      and abs(${matcher.size} - profiled_master_size) <= profiled_master_size * ${PROFILE_DRIFT}::float8`);
  if (stored) return stored;

  // Keys are hashes, so the lowest are a fair sample.
  const sample = await tx.rows<SourceRow>(sql`
    select ${SOURCE_ROW} from product where key = any(array(
      (select product_key from product_match where authority = ${authority} order by 1 limit ${PROFILE_SAMPLE})
      union select key from product where status = 'inferred' and authority = ${authority}
      order by 1 limit ${PROFILE_SAMPLE}))`);
  const references = sample.map((row) => ({ id: row.key, fields: rawFieldsOf(row) }));
  const profile = await profileInTurns(matcher, references, { authority });
  await tx.run(sql`
    update source set profile = ${profile}, profiled_products = products,
      profiled_master_size = ${matcher.size}, profiled_model = ${modelVersion}
    where authority = ${authority}`);
  return profile;
}
