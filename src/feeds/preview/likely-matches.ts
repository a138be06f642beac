import type { MatcherService } from '../../cleanup/matcher/matcher.service.ts';
import { goldKeyOf } from '../../keys/natural-key.ts';
import { type Queryable, sql } from '../../platform/database/database.ts';
import type { SeenProduct } from './dry-run.ts';
import type { LikelyMatch, TriedProduct } from './preview.dto.ts';

type GoldRow = Omit<LikelyMatch, 'loc' | 'reasons'>;

/** Adds to each product its best candidate in the master, however doubtful. */
export async function withLikelyMatches(
  database: Queryable,
  matcher: MatcherService,
  products: SeenProduct[],
  authority: string,
): Promise<TriedProduct[]> {
  if (products.length === 0) return [];
  const references = products.map(({ key, fields, hints }) => ({ id: key, fields: { ...hints, ...fields } }));
  const bests = (await matcher.match(references, authority)).map(({ candidates }) => candidates[0]);
  const keys = bests.flatMap((best) => (best ? [String(goldKeyOf(best.masterId))] : []));
  const goldRows = await database.rows<GoldRow>(sql`
    select master_id as "masterId", title, season, episode, episode_title as "episodeTitle", year
    from product where key = any(${keys})`);
  return products.map((product, position) => {
    const best = bests[position];
    const gold = goldRows.find(({ masterId }) => masterId === best?.masterId);
    return { ...product, match: best && gold ? { ...gold, loc: Math.floor(best.loc), reasons: best.reasons } : null };
  });
}
