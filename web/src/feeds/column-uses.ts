import type { Schema } from '../api/client.ts';

export type Definition = Schema['FeedDefinitionDto'];

const KEY_FIELDS = ['title', 'season', 'episode', 'year', 'code'] as const;
const TIME_PARTS = ['column', 'clock', 'lastColumn'] as const;
const SECTIONS = ['product', 'hints', 'measures', 'attributes'] as const;

type Section = (typeof SECTIONS)[number];
type Source = string | { column?: string } | undefined;

/** Where a definition uses a column. */
export interface Place {
  section: Section | 'time';
  name: string;
}

/** What a column can be used as. One with no name of its own takes a name from the user. */
export const USES = new Map<string, { label: string; section: Place['section']; name?: string }>([
  ...KEY_FIELDS.map((name) => [name, { label: `Product ${name}`, section: 'product', name }] as const),
  ['product', { label: 'Other product field', section: 'product' }],
  ['hints', { label: 'Hint for matching', section: 'hints' }],
  ['time', { label: 'Date or time', section: 'time', name: 'column' }],
  ['clock', { label: 'Time of day', section: 'time', name: 'clock' }],
  ['lastColumn', { label: 'Last day of period', section: 'time', name: 'lastColumn' }],
  ['measures', { label: 'Measure', section: 'measures' }],
  ['attributes', { label: 'Attribute', section: 'attributes' }],
]);

const columnOf = (source: Source) => (typeof source === 'string' ? source : source?.column);
const entriesOf = (definition: Definition, section: Place['section']) =>
  Object.entries(definition[section] ?? {}) as [string, Source][];

export function placeOf(definition: Definition, column: string): Place | undefined {
  const part = TIME_PARTS.find((name) => columnOf(definition.time[name]) === column);
  if (part) return { section: 'time', name: part };
  for (const section of SECTIONS) {
    const [name] = entriesOf(definition, section).find(([, source]) => columnOf(source) === column) ?? [];
    if (name !== undefined) return { section, name };
  }
  return undefined;
}

/** The key in `USES` for a place. */
export const kindOfUse = (place: Place): string =>
  [...USES].find(([, { section, name }]) => section === place.section && (name ?? place.name) === place.name)![0];

export const isTaken = (definition: Definition, { section, name }: Place) =>
  Object.hasOwn(definition[section] ?? {}, name);

const withEntries = (definition: Definition, section: Place['section'], entries: [string, Source][]): Definition => ({
  ...definition,
  [section]: Object.fromEntries(entries),
});

function without(definition: Definition, place: Place | undefined): Definition {
  if (!place) return definition;
  return withEntries(
    definition,
    place.section,
    entriesOf(definition, place.section).filter(([name]) => name !== place.name),
  );
}

/** Gives a column another use, or none. A product field or a time has one column, so the one that it had is freed. */
export function withUse(definition: Definition, column: string, kind: string): Definition {
  const freed = without(definition, placeOf(definition, column));
  const use = USES.get(kind);
  if (!use) return freed;
  const { section } = use;
  let name =
    use.name ??
    (column
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{N}]*/gu)
      ?.join('_') ||
      'value');
  const isOfAnotherUse = (place: Place) => isTaken(freed, place) || kindOfUse(place) !== kind;
  while (!use.name && isOfAnotherUse({ section, name })) name += '_2';
  const source = section === 'measures' || section === 'attributes' ? { column } : column;
  return withEntries(freed, section, [...entriesOf(freed, section), [name, source]]);
}

export function renamed(definition: Definition, place: Place, newName: string): Definition {
  const entries = entriesOf(definition, place.section);
  return withEntries(
    definition,
    place.section,
    entries.map(([name, source]) => [name === place.name ? newName : name, source]),
  );
}
