import { Injectable } from '@nestjs/common';
import { MatcherService } from '../cleanup/matcher/matcher.service.ts';
import { goldProductsOf } from '../master/gold-products.ts';
import { resolveLiveId } from '../master/resolve-id.ts';
import { Database, sql } from '../platform/database/database.ts';
import type { FoundProduct, ReferenceMatch, SearchQuery } from './lookup.dto.ts';

/** Finds products of the master with the service's matcher, and stores nothing. */
@Injectable()
export class Lookup {
  constructor(
    private readonly database: Database,
    private readonly matcher: MatcherService,
  ) {}

  async search({ q, kind, seriesId, limit }: SearchQuery): Promise<FoundProduct[]> {
    const series = seriesId ? await resolveLiveId(this.database, seriesId) : undefined;
    const options = { limit, kind: kind?.toLowerCase() || undefined, seriesId: series?.masterId };
    // The words may be an id that the matcher does not know: that of a made-up series, or of a duplicate.
    const hits = [{ masterId: q, score: 1 }, ...(await this.matcher.search(q, options))];
    const products = await goldProductsOf(
      this.database,
      hits.map(({ masterId }) => masterId),
    );
    const found = new Map<string, FoundProduct>();
    for (const { masterId, score } of hits) {
      const product = products.get(masterId);
      if (product) found.getOrInsert(product.key, { ...product, score });
    }
    return [...found.values()]
      .filter((product) => product.state === 'live' && (options.kind ?? product.kind) === product.kind)
      .filter((product) => (options.seriesId ?? product.seriesId) === product.seriesId)
      .slice(0, limit);
  }

  async match(references: Record<string, string>[], authority?: string): Promise<ReferenceMatch[]> {
    const numbered = references.map((fields, position) => ({ id: String(position), fields }));
    const matches = await this.matcher.match(numbered, authority);
    const ids = new Set(matches.flatMap(({ candidates }) => candidates.map(({ masterId }) => masterId)));
    const products = await goldProductsOf(this.database, [...ids]);
    const [threshold] = await this.database.column<number>(sql`select accept_threshold from warehouse`);
    return matches.map(({ series, ...match }, position) => {
      const candidates = match.candidates.flatMap(({ masterId, loc, reasons }) => {
        const product = products.get(masterId);
        return product ? [{ ...product, loc: Math.floor(loc), reasons }] : [];
      });
      const { masterId = null, loc = 0 } = candidates[0] ?? {};
      const ofSeries = { seriesId: series?.id ?? null, seriesLoc: Math.floor(series?.loc ?? 0) };
      return { reference: references[position]!, masterId, loc, accepted: loc >= threshold!, ...ofSeries, candidates };
    });
  }
}
