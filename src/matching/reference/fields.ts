import { compact } from '../text/fold.ts';
import { MAX_NAME_LENGTH } from '../text/name.ts';
import type { Fields } from '../types.ts';

/** Fields or attributes that have a value, under their standard names. */
export type Values = ReadonlyMap<string, string>;

const SYNONYMS = new Map(
  Object.entries({
    episodetitle: 'episodename',
    episodenumber: 'episodeno episodenum',
    airdate: 'originalairdate firstaired',
    brand: 'manufacturer make advertiser',
    model: 'modelno modelnumber mpn partnumber',
    runtime: 'duration length runtimeminutes',
    barcode: 'gtin ean upc isbn',
  }).flatMap(([name, others]) => others.split(' ').map((other) => [other, name] as const)),
);

const NO_VALUE = /^(?:#?n\/a|null|\\n|-+|\?+)$/i;
/** These can be a product's title or an episode's name, but are no season, year or brand. */
const NO_VALUE_UNLESS_NAME = /^(?:na|nan|none|unknown|undefined|tb[ad])$/i;

/** Users choose the names of fields, so this memory of them is emptied when it is full. */
const standardNames = new Map<string, string>();
const MAX_REMEMBERED = 1000;

function standardNameOf(field: string): string {
  if (standardNames.size >= MAX_REMEMBERED) standardNames.clear();
  const key = compact(field);
  return SYNONYMS.get(key) ?? key;
}

export function valuesOf(fields: Fields): Values {
  const values = new Map<string, string>();
  const filled = Object.keys(fields).filter((field) => fields[field]);
  for (const field of filled.sort()) {
    const value = fields[field]!.trim();
    if (!value || NO_VALUE.test(value)) continue;
    const name = standardNames.getOrInsertComputed(field, standardNameOf);
    if (name === 'title' || !NO_VALUE_UNLESS_NAME.test(value)) values.set(name, value.slice(0, MAX_NAME_LENGTH));
  }
  return values;
}

/** The same text for references that say the same. */
export const identityOf = (values: Values): string => {
  let identity = '';
  for (const [name, value] of values) identity += `${name}\x1f${value}\x1f`;
  return identity;
};
