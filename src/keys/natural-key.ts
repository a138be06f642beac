import xxhash from 'xxhash-wasm';
import { nfc } from './nfc.ts';

/** A product as one source names it: `title`, `season`, `episode`, `year`, `code` and any other fields. */
export type ProductFields = Record<string, string | undefined>;

export const MASTER_AUTHORITY = 'MASTER';
export const STANDARD_FIELDS = ['title', 'season', 'episode', 'year', 'code'] as const;
/** No part may hold this character, or two products could share a natural key. */
export const PART_SEPARATOR = '\u001F';
/** The reserved row that the facts of a feed with no product point to. */
export const NO_PRODUCT_KEY = 0n;

const hasher = await xxhash();
const standardFields = new Set<string>(STANDARD_FIELDS);
const keyPart = (value = '') => nfc(value.trim());

/** The frozen recipe in docs/keys.md. Stored keys depend on every detail of it. */
export function naturalKey(authority: string, fields: ProductFields): string {
  const parts = [keyPart(authority), ...STANDARD_FIELDS.map((name) => keyPart(fields[name]))];
  const otherNames = Object.keys(fields).filter((name) => !standardFields.has(name));
  for (const name of otherNames.sort()) {
    const value = keyPart(fields[name]);
    if (value) parts.push(`${keyPart(name)}=${value}`);
  }
  while (parts.at(-1) === '') parts.pop();
  return parts.join(PART_SEPARATOR);
}

/** The non-empty fields that a source row's natural key was made from. */
export function fieldsOf(key: string): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const [position, part] of key.split(PART_SEPARATOR).slice(1).entries()) {
    const standardName = STANDARD_FIELDS[position];
    const equals = part.indexOf('=');
    if (!standardName) fields[part.slice(0, equals)] = part.slice(equals + 1);
    else if (part) fields[standardName] = part;
  }
  return fields;
}

export const hashKey = (key: string): bigint => BigInt.asIntN(64, hasher.h64(key));

export const masterNaturalKey = (masterId: string): string => MASTER_AUTHORITY + PART_SEPARATOR + keyPart(masterId);

export const goldKeyOf = (masterId: string): bigint => hashKey(masterNaturalKey(masterId));
