import { Injectable } from '@nestjs/common';
import { goldProductsOf } from '../master/gold-products.ts';
import { Database } from '../platform/database/database.ts';
import { ANY_TYPE, propertiesOf, toEntity, TYPES } from './entities.ts';
import { Lookup } from './lookup.service.ts';
import type {
  EntitySuggestions,
  ReconcileExtension,
  ReconcileManifest,
  ReconcileResult,
} from './reconciliation.dto.ts';
import { readExtension, readQueries } from './requests.ts';

const SUGGESTIONS_A_PAGE = 10;
const MOST_SUGGESTIONS = 200;

/** The answers of the Reconciliation Service API 0.2. */
@Injectable()
export class Reconciliation {
  constructor(
    private readonly database: Database,
    private readonly lookup: Lookup,
  ) {}

  manifest(origin: string, address: string): ReconcileManifest {
    const at = (path: string) => ({ service_url: address, service_path: path });
    const preview = `${address}/preview?id={{id}}`;
    return {
      versions: ['0.2'],
      name: 'Goldkey master',
      identifierSpace: `${origin}/v1/master/products/`,
      schemaSpace: `${origin}/openapi.json`,
      defaultTypes: TYPES,
      view: { url: preview },
      preview: { url: preview, width: 400, height: 220 },
      suggest: { entity: at('/suggest/entity'), type: at('/suggest/type'), property: at('/suggest/property') },
      extend: { propose_properties: at('/properties'), property_settings: [] },
    };
  }

  async reconcile(text: unknown, authority: string | null): Promise<Record<string, ReconcileResult>> {
    const queries = readQueries(text);
    const references = queries.map(({ reference }) => reference);
    const matches = await this.lookup.match(references, authority ?? undefined);
    const answers = queries.map(({ name, types, limit }, position) => {
      const { candidates, masterId, accepted } = matches[position]!;
      const isWanted = (kind: string | null) =>
        types.length === 0 || types.some((id) => id === kind || id === ANY_TYPE.id);
      const result = candidates
        .filter(({ kind }) => isWanted(kind))
        .slice(0, limit)
        .map((candidate) => ({
          ...toEntity(candidate),
          score: candidate.loc,
          match: accepted && candidate.masterId === masterId,
          features: [{ id: 'loc', value: candidate.loc }],
        }));
      return [name, { result }] as const;
    });
    return Object.fromEntries(answers);
  }

  async extend(text: unknown): Promise<ReconcileExtension> {
    const { ids, properties } = readExtension(text);
    const products = await goldProductsOf(this.database, ids);
    const rowOf = (id: string) => {
      const product = products.get(id);
      const values = product && propertiesOf(product);
      const cellsOf = (property: string) =>
        values?.get(property)?.map((value) => (typeof value === 'number' ? { int: value } : { str: value })) ?? [];
      return Object.fromEntries(properties.map((property) => [property, cellsOf(property)]));
    };
    return {
      meta: properties.map((id) => ({ id, name: id })),
      rows: Object.fromEntries(ids.map((id) => [id, rowOf(id)])),
    };
  }

  async suggestEntities(prefix: string, skipped: number): Promise<EntitySuggestions> {
    const limit = Math.min(skipped + SUGGESTIONS_A_PAGE, MOST_SUGGESTIONS);
    const found = prefix.trim() === '' ? [] : await this.lookup.search({ q: prefix, limit });
    const entities = found.slice(skipped).map(toEntity);
    return { result: entities.map(({ type, ...entity }) => ({ ...entity, notable: type })) };
  }
}
