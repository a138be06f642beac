import { sumOfCounts } from '../aggregates/merge.ts';
import { combinerOf } from '../aggregates/rungs.ts';
import type { Feed } from '../feeds/layout.ts';
import { raw, sql, type Sql } from '../platform/database/database.ts';
import type { Measure } from './vocabulary.ts';

// A question's measure number 0 has the columns v0, n0 and w0 of its `measureState`, and f0 for the facts behind them.

const AVERAGE_PLACES = 12;

/** An exact decimal, which JSON writes with all its digits. */
export type Figure = ReturnType<typeof JSON.rawJSON> | null;
export type Figures = Record<string, Figure>;

export const toFigure = (digits: string | null): Figure => (digits === null ? null : JSON.rawJSON(digits));

/** The select list of a measure's state in a rung's row `r`. It is all null for a feed that lacks the measure. */
export function stateOfMeasure({ layout }: Feed, { name, aggregate }: Measure, index: number): Sql {
  const column = layout.measures.find((measure) => measure.name === name)?.column;
  const [value, count, facts, weight] = column
    ? [`r.${column}`, `r.${column}_n`, 'r.facts', `r.${column}_w`]
    : [aggregate === 'last' ? 'null::numeric[]' : 'null::numeric', 'null', 'null', 'null'];
  const state = [`${value} as v${index}`, `${count}::bigint as n${index}`, `${facts}::bigint as f${index}`];
  return raw([...state, ...(aggregate === 'avg' ? [`${weight}::numeric as w${index}`] : [])].join(', '));
}

/** The select list that combines the states of a group's rows into one. */
export function combinedState(measure: Measure, index: number): Sql {
  const parts = [
    `${combinerOf(measure)}(v${index}) as v${index}`,
    ...[`n${index}`, `f${index}`].map((count) => `${sumOfCounts(count)}::bigint as ${count}`),
    ...(measure.aggregate === 'avg' ? [`sum(w${index}) as w${index}`] : []),
  ];
  return raw(parts.join(', '));
}

/** A measure's value over those of a group's rows that meet the condition. */
export function valueOf(measure: Measure, index: number, condition = 'true'): Sql {
  const over = (combiner: string, part: string) => `${combiner}(${part}${index}) filter (where ${condition})`;
  const state = over(combinerOf(measure), 'v');
  const value = {
    sum: state,
    max: state,
    min: state,
    last: `(${state})[4]`,
    none: `case when ${over('sum', 'f')} = 1 then ${state} end`,
    // The number of places in a quotient follows that in the dividend, which must not depend on how it was summed.
    avg: `round(round(${state}, 30) / nullif(${over('sum', 'w')}, 0), ${AVERAGE_PLACES})`,
  }[measure.aggregate];
  return raw(`trim_scale(${value})`);
}

/** The same for a total, where a sum of no rows is 0. A sum of rows that all lack a value is still null. */
export function totalOf(measure: Measure, index: number, condition: string): Sql {
  const value = valueOf(measure, index, condition);
  if (measure.aggregate !== 'sum') return value;
  return sql`case when ${raw(`count(f${index}) filter (where ${condition})`)} = 0 then 0 else ${value} end`;
}

/** How many of those rows' facts have no value. */
export const missingOf = (index: number, condition = 'true'): Sql =>
  raw(`coalesce(${sumOfCounts(`f${index} - coalesce(n${index}, 0)`)} filter (where ${condition}), 0)::bigint`);

/** Names a list of values that are in the order of the measures. */
export const toFigures = (measures: Measure[], values: (string | null)[]): Figures =>
  Object.fromEntries(measures.map(({ name }, index) => [name, toFigure(values[index] ?? null)]));

/** The same for counts, leaving out the zeros. */
export const toCounts = (measures: Measure[], counts: string[]): Record<string, number> =>
  Object.fromEntries(measures.map(({ name }, index) => [name, Number(counts[index])] as const).filter(([, n]) => n));
