import type { Calendar } from '../calendar/date-dimension.ts';
import type { Aggregate } from '../feeds/definition.ts';
import type { Feed } from '../feeds/layout.ts';
import { goldKeyOf } from '../keys/natural-key.ts';
import { type Queryable, sql } from '../platform/database/database.ts';
import { notFound, Problem } from '../platform/problem.ts';
import type { Dimension } from './dimension.ts';
import { originalsOfVersions } from './originals.ts';
import { masterAttribute, PRODUCT_DIMENSIONS, WORK, workDimension } from './product-dimensions.ts';
import { feedAttribute, SOURCE_DIMENSIONS } from './source-dimensions.ts';
import { timeDimensions } from './time-dimensions.ts';

export const MASTER_PREFIX = 'master.';
/** A key as JSON has it, or as a CSV download writes it. */
const KEY = /^k?(-?\d{1,19})$/;

export interface Measure {
  name: string;
  aggregate: Aggregate;
}

export const hasMeasure = ({ layout }: Feed, name: string): boolean =>
  layout.measures.some((measure) => measure.name === name);

export const measureNames = (feeds: Feed[]): string[] => [
  ...new Set(feeds.flatMap(({ layout }) => layout.measures.map(({ name }) => name))),
];

/** Registration sees to it that all feeds combine a measure of one name in one way. */
export function findMeasure(feeds: Feed[], name: string): Measure {
  const found = feeds.flatMap(({ layout }) => layout.measures).find((measure) => measure.name === name);
  if (found) return { name, aggregate: found.aggregate };
  const offer = measureNames(feeds).join(', ') || 'none';
  throw new Problem('invalid', 'unknown-measure', `There is no measure "${name}". These feeds have: ${offer}.`);
}

/** What can be asked of these feeds, the master's own columns aside. A feed's attribute hides a namesake. */
export function dimensionsOf(feeds: Feed[], calendar: Calendar, timeZone: string): Dimension[] {
  const attributes = new Set(feeds.flatMap(({ layout }) => layout.attributes.map(({ name }) => name)));
  const builtIn = [...PRODUCT_DIMENSIONS, ...timeDimensions(calendar, timeZone), ...SOURCE_DIMENSIONS];
  return [...builtIn.filter(({ name }) => !attributes.has(name)), ...attributes.values().map(feedAttribute)];
}

export async function findDimension(db: Queryable, offered: Dimension[], name: string): Promise<Dimension> {
  // A grain is written quarter-hour, so that spelling is taken too.
  const camelCase = name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());
  const named = (wanted: string) => offered.find((dimension) => dimension.name === wanted);
  const dimension = named(name) ?? named(camelCase);
  if (dimension) return dimension === WORK ? workDimension(await originalsOfVersions(db)) : dimension;

  const column = name.startsWith(MASTER_PREFIX) ? name.slice(MASTER_PREFIX.length) : name;
  if (await db.exists(sql`select from product where attributes ? ${column}`)) return masterAttribute(name, column);
  const offer = offered.map((each) => each.name).join(', ');
  const message = `There is no dimension "${name}". There are the master’s own columns, and: ${offer}.`;
  throw new Problem('invalid', 'unknown-dimension', message);
}

/** The key of the product that a master id or a key names. A merged product leads to the one that stands for it. */
export async function findProductKey(db: Queryable, name: string): Promise<string> {
  const digits = KEY.exec(name)?.[1];
  const isKey = digits !== undefined && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits);
  const { key } = await db.one<{ key: string | null }>(
    sql`select coalesce(surviving_key(${goldKeyOf(name)}), surviving_key(${isKey ? digits : null})) as key`,
  );
  if (key === null) throw notFound(`product with the master id or key "${name}"`);
  return key;
}
