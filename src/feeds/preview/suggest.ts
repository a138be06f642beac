import type { ReadingOptions } from '../../reading/options.ts';
import { quoted } from '../../reading/problems.ts';
import { asSource } from '../../reading/value-source.ts';
import { RESERVED_NAMES } from '../definition-checks.ts';
import type { Aggregate, AttributeMapping, FeedDefinition, MeasureMapping, ValueSource } from '../definition.ts';
import { unitInName } from '../mapping/fields.ts';
import { type ColumnProfile, profileColumn, slugOf, words } from './column-profile.ts';
import { readSample } from './sample.ts';
import { suggestProduct } from './suggest-product.ts';
import { suggestTime } from './suggest-time.ts';

export interface SuggestedColumn extends Pick<ColumnProfile, 'name' | 'kind' | 'examples'> {
  /** Where the definition uses it, such as `measures.views`. */
  use: string | null;
}

export interface Suggestion {
  definition: FeedDefinition;
  columns: SuggestedColumn[];
  /** What a person must check or settle. */
  notes: string[];
}

const NOT_A_FIGURE = words('id key code rank ranking position year season episode num number no zip cumulative index');
const AGGREGATE_WORDS: [Aggregate, RegExp][] = [
  ['none', words('unique uniques reach distinct')],
  ['avg', words('avg average mean rating share shr percent pct perc ratio score')],
  ['last', words('price close balance followers subscribers')],
  ['max', words('max peak high')],
  ['min', words('minimum low')],
];
const SCALES: [RegExp, number][] = [
  [/_(?:in_)?millions$/, 1e6],
  [/_(?:(?:in_)?thousands|000s?)$/, 1e3],
];
const MOST_ATTRIBUTE_VALUES = 250;
const MOST_CORE_VALUES = 50;
const MOST_OF_A_KIND = 30;
const LONGEST_NAME = 50;

/** Gives each measure and attribute a name of its own that a definition accepts. */
function namer(): (slug: string) => string {
  const taken = new Set<string>();
  return (slug) => {
    let base = /^\p{L}/u.test(slug) && !RESERVED_NAMES.has(slug) ? slug : `source_${slug}`;
    while (Buffer.byteLength(base) > LONGEST_NAME) base = [...base].slice(0, -1).join('');
    let name = base;
    for (let number = 2; taken.has(name); number++) name = `${base}_${number}`;
    taken.add(name);
    return name;
  };
}

function measureOf({ name, slug, kind }: ColumnProfile): [string, MeasureMapping] {
  const aggregate = AGGREGATE_WORDS.find(([, pattern]) => pattern.test(slug))?.[0];
  const [suffix, scale] = SCALES.find(([pattern]) => pattern.test(slug)) ?? [];
  const unit = kind === 'duration' && !unitInName(slug) ? ('seconds' as const) : undefined;
  const measure = { column: name, ...(scale && { scale }), ...(unit && { unit }), ...(aggregate && { aggregate }) };
  return [suffix ? slug.replace(suffix, '') : slug, measure];
}

const isMeasure = ({ kind, slug, isClock }: ColumnProfile) =>
  !NOT_A_FIGURE.test(slug.replace(/^(?:num|number|no)_of_/, '')) &&
  (kind === 'number' || (kind === 'duration' && !(isClock && /start|end|begin|^time$/.test(slug))));

const isAttribute = ({ kind, distinct, rows, slug }: ColumnProfile) =>
  kind === 'text' &&
  distinct <= MOST_ATTRIBUTE_VALUES &&
  (distinct <= rows / 2 || rows < 20) &&
  !words('id url').test(slug);

function usesOf({ time, product, hints, measures, attributes }: FeedDefinition): Map<string | undefined, string> {
  const { column, clock, lastColumn } = time;
  const sections = { hints, attributes, measures, product, time: { column, clock, lastColumn } };
  return new Map(
    Object.entries(sections).flatMap(([section, members = {}]) =>
      Object.entries<string | ValueSource | undefined>(members).map(
        ([name, source = {}]) => [asSource(source).column, `${section}.${name}`] as const,
      ),
    ),
  );
}

/** Proposes a definition from the first rows of a file. What they leave ambiguous is noted, and not settled. */
export async function suggestDefinition(
  path: string,
  fileName?: string,
  given: ReadingOptions = {},
): Promise<Suggestion> {
  const { columns: cells, format, notes } = await readSample(path, given);
  const columns = [...cells].map(([name, values]) => profileColumn(name, values, format));
  const stem = /^\p{L}+/u.exec(slugOf(fileName ?? ''))?.[0].slice(0, LONGEST_NAME) ?? 'source';
  const time = suggestTime(columns, fileName, notes);
  const definition: FeedDefinition = {
    authority: stem === 'master' ? 'SOURCE' : stem.toUpperCase(),
    ...(Object.keys(format).length > 0 && { format }),
    ...suggestProduct(
      columns.filter(({ name }) => name !== time.column),
      stem,
      notes,
    ),
    time,
    measures: {},
  };
  const taken = usesOf(definition);
  const rest = columns.filter(({ name }) => !taken.has(name));
  const nameFor = namer();
  // A JSON member that some rows lack may be missing from a whole file.
  const mayLack = ({ name }: ColumnProfile) => cells.get(name)!.includes(undefined) && { optional: true };
  for (const column of rest.filter(isMeasure).slice(0, MOST_OF_A_KIND)) {
    const [slug, measure] = measureOf(column);
    definition.measures[nameFor(slug)] = { ...measure, ...mayLack(column) };
  }
  if (Object.keys(definition.measures).length === 0) definition.measures[nameFor('rows')] = { count: true };
  for (const column of rest.filter(isAttribute).slice(0, MOST_OF_A_KIND)) {
    const attribute: AttributeMapping = {
      column: column.name,
      ...(column.distinct > MOST_CORE_VALUES && { core: false }),
    };
    (definition.attributes ??= {})[nameFor(column.slug)] = { ...attribute, ...mayLack(column) };
  }
  const uses = usesOf(definition);
  for (const { name, doubt } of columns) {
    if (doubt && /^(time|measures)\./.test(uses.get(name) ?? '')) notes.push(`Column ${quoted(name)}: ${doubt}.`);
  }
  notes.push('Set authority to a code for whoever names these products.');
  return {
    definition,
    columns: columns.map(({ name, kind, examples }) => ({ name, kind, examples, use: uses.get(name) ?? null })),
    notes,
  };
}
