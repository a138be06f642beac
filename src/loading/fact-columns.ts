import type { Feed } from '../feeds/layout.ts';
import type { AttributeValues, Facts, MeasureValues } from '../feeds/mapping/facts.ts';
import { constantColumn } from '../reading/dictionary.ts';

const noValues = constantColumn(null);

/** Picks a measure from facts. One that the definition no longer maps is null. */
export function measureOf({ definition }: Feed, name: string): (facts: Facts) => MeasureValues {
  const position = Object.keys(definition.measures).indexOf(name);
  return ({ measures, lines }) => measures[position] ?? lines.map(() => null);
}

/** The same for some attributes. */
export function attributesOf({ definition }: Feed, names: string[]): (facts: Facts) => AttributeValues[] {
  const positions = names.map((name) => Object.keys(definition.attributes ?? {}).indexOf(name));
  return ({ attributes, rows }) => positions.map((position) => attributes[position] ?? noValues(rows));
}
