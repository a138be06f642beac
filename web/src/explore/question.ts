import { useSearchParams } from 'react-router';
import type { Schema } from '../api/client.ts';
import { addDays, formatDays, formatMoment, labelOf, memberOf } from '../format.ts';
import { type Named, nameOf } from '../products/names.tsx';
import { listOf, numberIn, useFilters } from '../ui/hooks.ts';

export type Dimension = Schema['OfferedDimension'];
export type Item = Schema['Answer']['items'][number];

export const ALL_MEASURES = '*';
const FINER = new Map([
  ['series', 'gold'],
  ['season', 'gold'],
  ['gold', 'product'],
  ['product', 'batch'],
  ['feed', 'batch'],
]);
const LABELS = { gold: 'Gold product', product: 'Source product' };
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const labelOfDimension = (name: string) => memberOf(LABELS, name) ?? labelOf(name.replace(/^master\./, ''));

const textIn = (item: Item, field: string) =>
  String(memberOf(item as Record<string, string | number | null>, field) ?? '');

/** What an item is called in one dimension. */
export function labelIn(item: Item, { name }: Dimension): string {
  const text = (field: string) => textIn(item, field);
  const product = { ...item, year: item.releaseYear } as unknown as Named;
  if (name === 'gold') return nameOf(product);
  if (name === 'product') return `${text('authority')}: ${nameOf(product)}`;
  if (name === 'series') return text('title') || '(none)';
  if (name === 'season') return nameOf({ title: text('title'), season: text('season') });
  if (!text(name)) return '(none)';
  if (name === 'day') return formatDays(text('day'));
  if (name === 'period') return formatDays(text('firstDay'), text('lastDay'));
  if (name === 'hour' || name === 'quarterHour') return formatMoment(text(name));
  if (name === 'weekday') return WEEKDAYS[Number(item.weekday) - 1]!;
  if (name === 'batch') return [text('batch'), text('filename')].filter(Boolean).join(' · ');
  return text(`${name}Label`) || text(name);
}

/** The filters that single an item out in one dimension. */
export function filtersFor(item: Item, { name, fields: [identity = name] }: Dimension): string[] {
  const series = `series=${textIn(item, 'seriesId') || textIn(item, 'seriesKey')}`;
  if (name === 'series') return [series];
  if (name === 'gold') return [`gold=${textIn(item, 'masterId') || textIn(item, identity)}`];
  return [...(name === 'season' ? [series] : []), `${name}=${textIn(item, identity)}`];
}

/** The question is in the address. Drilling down adds to the history, so that Back goes up again. */
export function useQuestion(offer: Schema['Offer']) {
  const [params, setParams] = useSearchParams();
  const [choices, change] = useFilters('measure', 'by', 'andBy', 'feed', 'first', 'last', 'minLoc', 'calendar', 'sort');
  const { feed, first, last, by = 'series', andBy } = choices;
  const filters = params.getAll('filter');
  const offered = offer.measures.filter(({ feeds }) => !feed || feeds.includes(feed));
  const chosen =
    offered.find(({ name }) => name === choices.measure) ??
    offered.find(({ aggregate }) => aggregate === 'sum') ??
    offered[0];
  const measures = choices.measure === ALL_MEASURES ? offered : chosen ? [chosen] : [];
  const dimensions = [...new Set([by, andBy])].flatMap((name) =>
    offer.dimensions.filter((dimension) => dimension.name === name),
  );

  function setFilters(next: string[], nextBy?: string) {
    const search = new URLSearchParams(params);
    for (const name of nextBy ? ['filter', 'andBy', 'sort', 'by'] : ['filter']) search.delete(name);
    for (const filter of new Set(next)) search.append('filter', filter);
    if (nextBy) search.set('by', nextBy);
    setParams(search);
  }
  const narrowedTo = (item: Item) => [...filters, ...dimensions.flatMap((dimension) => filtersFor(item, dimension))];

  return {
    choices: { ...choices, by },
    change,
    offered,
    measures,
    dimensions,
    filters,
    setFilters,
    narrowedTo,
    drillInto: (item: Item) => setFilters(narrowedTo(item), FINER.get(by) ?? (by === 'batch' ? 'period' : 'series')),
    /** Which facts the question is about. */
    scope: {
      measures: measures.map(({ name }) => name),
      feed: listOf(feed),
      from: first,
      to: last && addDays(last, 1),
      minLoc: numberIn(choices.minLoc),
      calendar: choices.calendar as 'broadcast' | undefined,
      filter: filters,
    },
  };
}

export type Question = ReturnType<typeof useQuestion>;
