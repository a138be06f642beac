import type { Aggregate, FeedDefinition } from './definition.ts';

export interface MeasureColumn {
  name: string;
  /** `m1`, `m2` and so on: users' names never become SQL. */
  column: string;
  aggregate: Aggregate;
  /** The name of the measure that weights an average. */
  weight?: string;
}

export interface AttributeColumn {
  name: string;
  /** `a1`, `a2` and so on. */
  column: string;
  core: boolean;
}

/** Which column of a feed's tables holds what. Once the feed has facts, it only grows. */
export interface Layout {
  measures: MeasureColumn[];
  attributes: AttributeColumn[];
}

export interface Feed {
  id: number;
  name: string;
  version: number;
  definition: FeedDefinition;
  layout: Layout;
}

/** Gives the definition's new measures and attributes columns after those that the feed has. */
export function layoutFor(definition: FeedDefinition, earlier: Layout = { measures: [], attributes: [] }): Layout {
  const { measures, attributes } = structuredClone(earlier);
  for (const [name, { aggregate = 'sum', weight }] of Object.entries(definition.measures)) {
    if (measures.some((measure) => measure.name === name)) continue;
    measures.push({ name, column: `m${measures.length + 1}`, aggregate, weight });
  }
  for (const [name, { core = true }] of Object.entries(definition.attributes ?? {})) {
    if (attributes.some((attribute) => attribute.name === name)) continue;
    attributes.push({ name, column: `a${attributes.length + 1}`, core });
  }
  return { measures, attributes };
}

export const coreAttributes = ({ attributes }: Layout): AttributeColumn[] => attributes.filter(({ core }) => core);
