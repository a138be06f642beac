import { raw, type Sql } from '../platform/database/database.ts';
import { isTimed, spansDays } from './definition.ts';
import { coreAttributes, type Feed, type MeasureColumn } from './layout.ts';

export type Column = [name: string, type: string];
export type LoadedRung = 'facts' | 'quarter_hour' | 'core';

/** Each feed has a table for each rung, such as `rungs.core_3`. */
export const rungTable = (rung: string, { id }: Pick<Feed, 'id'>): Sql => raw(`rungs.${rung}_${id}`);

/**
 * What a rung above the facts keeps of a measure, so that its rows can be combined again. Of the non-null values,
 * `m1_n` is the count and `m1` the sum, the largest or the smallest. For `avg`, `m1` is the sum of value × weight and
 * `m1_w` that of the weights. For `last`, `m1` is the largest of [seconds since 1970, batch, line, value].
 */
export function measureState({ column, aggregate }: MeasureColumn): Column[] {
  const state: Column[] = [
    [column, aggregate === 'last' ? 'numeric[]' : 'numeric'],
    [`${column}_n`, 'bigint'],
  ];
  return aggregate === 'avg' ? [...state, [`${column}_w`, 'numeric']] : state;
}

/** `day` is a row's reporting day, or the first day of a row that covers several. */
export function dayColumns({ definition }: Feed): Column[] {
  const day: Column = ['day', 'date'];
  return spansDays(definition.time.grain) ? [day, ['last_day', 'date']] : [day];
}

/** The columns that every rung above the facts ends with. `facts` counts the atomic rows behind a row. */
export function rungValueColumns({ layout }: Feed): Column[] {
  const attributes = coreAttributes(layout).map(({ column }): Column => [column, 'text']);
  return [['facts', 'bigint'], ...attributes, ...layout.measures.flatMap(measureState)];
}

const ORIGIN: Column[] = [
  ['product_key', 'bigint'],
  ['batch_id', 'int'],
  ['slice_no', 'int'],
];

/** The rungs that the load writes, by name. A row counts while its batch and slice are in `visible_slice`. */
export function loadedRungs(feed: Feed): Map<LoadedRung, Column[]> {
  const { definition, layout } = feed;
  const rungs: ReturnType<typeof loadedRungs> = new Map();
  rungs.set('facts', [
    ...ORIGIN,
    ['line', 'bigint'],
    ...(isTimed(definition.time.grain) ? [['at', 'timestamptz'] as Column] : dayColumns(feed)),
    ...layout.attributes.map(({ column }): Column => [column, 'text']),
    ...layout.measures.map(({ column }): Column => [column, 'numeric']),
  ]);
  if (definition.quarterHours) rungs.set('quarter_hour', [...ORIGIN, ['at', 'timestamptz'], ...rungValueColumns(feed)]);
  return rungs.set('core', [...ORIGIN, ...dayColumns(feed), ...rungValueColumns(feed)]);
}
